package bot

import (
	"strings"

	"outbound/core/base/input"
	"outbound/core/content/simulator"
	"outbound/core/content/text"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/player/editor"
)

// crowdedLeg has three surveys, a second burn, a name and a briefing.
const crowdedLeg = `OUTBOUND leg 1
name Three moons
이름 세 위성
briefing Pass Europa on the way out, and save the second burn for Ganymede.
설명 나가는 길에 유로파를 지나고, 2차 분사는 가니메데 앞에서 쓴다.
body jupiter mass 1 size 0.11 hazard 0.16
body io round jupiter radius 0.3 rate 6.09 phase -2 size 0.03
body europa round jupiter radius 0.54 rate 2.52 phase -2.3 mass 0.002 size 0.034
body ganymede round jupiter radius 0.84 rate 1.3 phase 0.14 mass 0.02 size 0.044
body rogue-planet radius 1 phase 2 size 0.03
body rogue-planet2 radius 1 phase 3 size 0.03
berth round jupiter radius 0.3 rate 6.09 phase -1.7
survey europa ring 0.15
survey io ring 0.07 optional
survey rogue-planet2 ring 0.08 optional
target ganymede ring 0.1 speed 0.6
direction from -30 by 4 notches 16 start 7
power from 0.3 by 0.01 notches 16 start 6
moment from 200 by 50 notches 3
boost from -0.1 by 0.1 notches 3 start 2
flight dt 0.00166 steps 1200 preview 600 bounds 1.25
chart radius 1.05 km 1270000 mps 10000
end`

func draftingScreens() []Screen {
	edit := func(draft string, act func(*Bot)) func(*Bot) {
		return func(b *Bot) {
			b.Game.Progress().LegDraft.Text = draft
			s := b.OpenLegEditor()
			act(b)
			b.AwaitVerdict(s)
			b.Wait(settle)
		}
	}
	click := func(labels ...text.Phrase) func(*Bot) {
		return func(b *Bot) {
			for _, label := range labels {
				b.Click(label)
			}
		}
	}
	goal, share, tuning := text.Sections[1], text.Sections[2], text.Sections[3]
	spoil := click(text.AddBody, text.MakeTarget.Label)
	open := func(leg string) func(*Bot) {
		return func(b *Bot) {
			b.Game.Open([]byte(leg))
			b.Wait(2 * settle)
		}
	}
	return []Screen{
		{"leg-editor", edit("", click())},
		{"leg-editor-berth", edit("", click(text.BerthPage))},
		{"leg-editor-band", edit("", func(b *Bot) {
			b.Click(goal)
			b.Press(input.Down)
			b.Press(input.Right)
		})},
		{"leg-editor-full", edit("", func(b *Bot) {
			for range orbit.MaxBodies {
				b.Press(input.Letter('A'))
			}
		})},
		{"leg-editor-dealt", edit("", click(text.DealSky))},
		{"leg-editor-unfair", edit("", spoil)},
		{"leg-editor-fitted", edit("", func(b *Bot) {
			spoil(b)
			b.Click(text.MakeFair)
		})},
		{"leg-editor-saved", edit("", click(text.Save))},
		{"leg-editor-laws", edit("", click(goal, text.LawsPage, text.AddLaws.Label))},
		{"leg-editor-dial", edit(crowdedLeg, click(tuning, text.BurnSize))},
		{"leg-editor-surveys", edit(crowdedLeg, click(goal, text.SurveysPage))},
		{"leg-editor-flight", edit(crowdedLeg, click(tuning, text.FlightPage))},
		{"leg-editor-chart", edit(crowdedLeg, click(tuning, text.ChartPage))},
		{"leg-editor-briefing", edit(crowdedLeg, click(share, text.WriteBriefing.Label))},
		{"leg-editor-gamepad", edit(crowdedLeg, func(b *Bot) {
			b.Device = Gamepad
			b.Press(input.Coarse)
			b.Press(input.PadSelect.Keys())
			b.Press(input.Right)
		})},
		{"leg-editor-load", edit("", func(b *Bot) {
			b.Game.LegShelf.(editor.MemoryShelf)["leg-Three moons.txt"] = []byte(crowdedLeg)
			b.Click(text.Load)
		})},
		{"leg-opened", open(strings.Replace(crowdedLeg, "speed 0.6", "speed 0.001", 1))},
		{"leg-opened-laws", open(string(legfile.Format(simulator.All()[0].AsText())))},
		{"leg-refused", open(strings.Replace(crowdedLeg, "hazard", "danger", 1))},
	}
}
