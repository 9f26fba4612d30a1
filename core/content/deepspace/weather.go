package deepspace

import "outbound/core/content/text"

// Weather is a seed's twist on the terms.
type Weather struct {
	Name, Line text.Phrase
	Missing    int // from the tank at the start

	toll, burn float64 // shares that are added to every destination's
	common     Sort    // offered more often, if often is set
	often      bool
	fuel       [SortCount]float64 // shares that are added to a sort's
}

// WeatherCount is how many there are. Seven make each day of a week another.
const WeatherCount = 7

var weathers = [WeatherCount]Weather{{
	Name: text.Phrase{Ko: "잔잔한 항로", En: "Still space"},
	Line: text.Phrase{Ko: "모든 비용이 평소와 같다.", En: "Everything costs what it usually does."},
}, {
	Name: text.Phrase{Ko: "이온 폭풍", En: "Ion storm"},
	Line: text.Phrase{Ko: "점화 연료가 두 배로 들고, 출발 연료는 절반이다.", En: "Ignitions cost double, and tolls half."},
	toll: -0.5, burn: 1,
}, {
	Name:   text.Phrase{Ko: "배들의 무덤", En: "Graveyard"},
	Line:   text.Phrase{Ko: "난파선이 많고, 남은 연료도 넉넉하다.", En: "More wrecks, and more fuel left in each."},
	common: Wreck, often: true, fuel: [SortCount]float64{Wreck: 0.5},
}, {
	Name: text.Phrase{Ko: "짙은 먼지", En: "Thick dust"},
	Line: text.Phrase{Ko: "출발 연료가 더 들고, 점화 연료는 절반이다.", En: "Tolls are higher, and ignitions cost half."},
	toll: 0.45, burn: -0.5,
}, {
	Name:    text.Phrase{Ko: "반쯤 빈 탱크", En: "Half a tank"},
	Line:    text.Phrase{Ko: "연료 절반으로 떠난다. 대신 행성마다 연료가 많다.", En: "You leave half full, but worlds are rich in fuel."},
	Missing: 500, fuel: [SortCount]float64{World: 0.4},
}, {
	Name:   text.Phrase{Ko: "균열 지대", En: "The rifts"},
	Line:   text.Phrase{Ko: "이상 현상이 곳곳에 있다.", En: "Anomalies are everywhere."},
	common: Anomaly, often: true,
}, {
	Name: text.Phrase{Ko: "메마른 별들", En: "Dry stars"},
	Line: text.Phrase{Ko: "행성에 연료가 적다. 대신 출발 연료가 덜 든다.", En: "Worlds hold less fuel, but tolls are lower."},
	toll: -0.35, fuel: [SortCount]float64{World: -0.25},
}}

// WeatherOf returns a seed's weather.
func WeatherOf(seed int) *Weather { return &weathers[seed%WeatherCount] }
