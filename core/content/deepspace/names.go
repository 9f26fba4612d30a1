package deepspace

import "outbound/core/content/text"

// Any head goes with any tail, in both languages.
var (
	heads = [...]text.Phrase{
		{Ko: "아르", En: "Ar"}, {Ko: "케르", En: "Ker"}, {Ko: "오스", En: "Os"}, {Ko: "하", En: "Ha"},
		{Ko: "이제", En: "Ize"}, {Ko: "노", En: "No"}, {Ko: "사", En: "Sa"}, {Ko: "테", En: "Te"},
		{Ko: "우르", En: "Ur"}, {Ko: "조", En: "Zo"}, {Ko: "에스", En: "Es"}, {Ko: "리", En: "Ri"},
		{Ko: "카", En: "Ka"}, {Ko: "세", En: "Se"}, {Ko: "도르", En: "Dor"}, {Ko: "유", En: "Yu"},
		{Ko: "바", En: "Va"},
	}
	middles = [...]text.Phrase{{}, {Ko: "게", En: "ge"}, {Ko: "니", En: "ni"}, {Ko: "루", En: "ru"}, {Ko: "페", En: "pe"}, {Ko: "시", En: "si"}, {Ko: "타", En: "ta"}}
	tails   = [...]text.Phrase{
		{Ko: "미르", En: "mir"}, {Ko: "델", En: "del"}, {Ko: "키스", En: "kis"}, {Ko: "베라", En: "vera"},
		{Ko: "나르", En: "nar"}, {Ko: "피온", En: "pion"}, {Ko: "마크", En: "mak"}, {Ko: "디아", En: "dia"},
		{Ko: "테온", En: "theon"}, {Ko: "비스", En: "vis"}, {Ko: "곤", En: "gon"}, {Ko: "네브", En: "neb"},
		{Ko: "토스", En: "tos"},
	}
)

// Name returns the destination's proper name. None comes twice in fifty-five stops, as the
// heads and the tails have different prime counts. From season 3 on, a middle makes other maps' names rarer too.
func (d *Destination) Name(season int) text.Phrase {
	n := d.Seed + d.Stop*Lanes + d.Lane
	head := heads[n*(1+d.Seed%(len(heads)-1))%len(heads)]
	tail := tails[n*(1+d.Seed/len(heads)%(len(tails)-1))%len(tails)]
	middle := middles[0]
	if season >= 3 {
		random := d.Random("name")
		middle = middles[random.Intn(len(middles))]
	}
	return text.Phrase{Ko: head.Ko + middle.Ko + tail.Ko, En: head.En + middle.En + tail.En}
}
