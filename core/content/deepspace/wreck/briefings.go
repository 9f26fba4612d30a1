package wreck

import "outbound/core/content/text"

// Briefings set a wreck's scene.
var Briefings = [...]text.Phrase{
	{Ko: "승무원은 없다. 회로에는 아직 전기가 흐른다.", En: "The crew is gone. The circuits are still warm."},
	{Ko: "누군가 고치다 만 흔적이 있다.", En: "Somebody began this repair, and never finished."},
	{Ko: "충돌의 여파로 낱말이 흩어져 있다.", En: "A collision has scattered the words."},
	{Ko: "구조 신호는 아직 40초마다 나온다.", En: "The distress call still goes out every 40 seconds."},
	{Ko: "처음 보는 배인데, 문법은 우리와 같다.", En: "A stranger's ship, but the grammar is ours."},
	{Ko: "항해 일지는 삼백 년 전에 멈췄다.", En: "Its log stopped three hundred years ago."},
	{Ko: "구명정 자리는 여섯, 빈 곳은 다섯이다.", En: "Six berths for lifeboats. Five are empty."},
	{Ko: "이 배도 돌아올 몫은 싣지 않았다.", En: "This one loaded nothing for the way back either."},
	{Ko: "선체 온도 3 K. 시계 하나가 아직 간다.", En: "The hull is at 3 K. One clock still runs."},
	{Ko: "화물 목록에는 씨앗 4만 종이 적혀 있다.", En: "The manifest lists forty thousand kinds of seed."},
	{Ko: "뱃머리가 은하 쪽을 향해 있다.", En: "Its bow points back at the galaxy."},
	{Ko: "먼저 다녀간 탐사선이 공구를 두고 갔다.", En: "An earlier probe has left its tools here."},
	{Ko: "수신함에 읽지 않은 전문이 912통 있다.", En: "It holds 912 unread messages."},
}
