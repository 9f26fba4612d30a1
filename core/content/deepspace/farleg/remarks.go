package farleg

import "outbound/core/content/text"

// laterRemarks are what season 3 may say of a system besides its own two, in the order of the systems.
// They are kept apart since the earlier seasons draw from those two.
var laterRemarks = [len(systems)][2]text.Phrase{
	{}, // season 3 never deals it
	{{Ko: "떨어진 것이 아직 떨어지고 있다.", En: "What fell in long ago is still falling."}, {Ko: "보낸 전파가 한 바퀴 돌아 수신됐다.", En: "Our own signal came round and was received."}},
	{{Ko: "그림자가 둘씩 생긴다.", En: "Everything casts two shadows."}, {Ko: "한쪽 별이 다른 쪽을 먹고 있다.", En: "One sun is eating the other."}},
	{{Ko: "이 별의 흑점 주기도 11년이다.", En: "This star too has an 11-year sunspot cycle."}, {Ko: "지구가 있을 자리는 비어 있다.", En: "Where Earth would be, there is nothing."}},
	{{Ko: "태양 전지 출력 4%.", En: "The solar panels give 4%."}, {Ko: "지구에서는 보이지 않는 별이다.", En: "No telescope on Earth can see this star."}},
	{{Ko: "지구만 한 크기의 별이다.", En: "This star is the size of Earth."}, {Ko: "태양도 80억 년 뒤에는 이렇게 된다.", En: "In 8 billion years the Sun will look like this."}},
	{{Ko: "카메라 화소 212개가 탔다.", En: "The camera has lost 212 pixels."}, {Ko: "빛에 밀려 하루 3 m씩 벗어난다.", En: "Its light pushes us 3 m a day."}},
	{{Ko: "선내 시계를 이 별에 맞췄다.", En: "The ship's clock was set by this star."}, {Ko: "가장 높은 산이 5 mm인 별이다.", En: "This star's highest peak is 5 mm."}},
	{{Ko: "위성 61개에 번호만 붙였다.", En: "Its 61 moons were given only numbers."}, {Ko: "밤 쪽에서 번개가 그치지 않는다.", En: "On its night side the lightning never stops."}},
}
