package text

// What tracking says of a flight under way.
var (
	EstimateError = Phrase{"예측 오차", "Estimate error"}
	Course        = Phrase{"이대로면", "Course"}
	WillArrive    = Phrase{"도착한다", "arrives"}
	WillMissBy    = Phrase{"{0} 빗나간다", "misses by {0}"}
	WillJustMiss  = Phrase{"간발의 차로 빗나간다", "just misses"}
	WillBeTooFast = Phrase{"너무 빠르다", "too fast"}

	TrackingHelp      = Phrase{"궤도 추적 중. 날아갈수록 예측 오차가 줄어든다", "Tracking. The estimate sharpens as you fly"}
	OnCourseHelp      = Phrase{"추적 완료. 이대로 가면 도착한다", "Tracking complete. This course arrives"}
	OffCourseHelp     = Phrase{"추적 완료. 이대로는 도착하지 못한다", "Tracking complete. This course does not arrive"}
	RescueHelp        = Phrase{"이대로는 놓친다. 아직 늦지 않았다. {0} 키로 궤도를 수정한다", "This course fails, but there is still time. Press {0} to correct it"}
	RescueHelpByMouse = Phrase{"이대로는 놓친다. 아직 늦지 않았다. 궤도 수정 버튼을 누른다", "This course fails, but there is still time. Click Correction"}
)

// What is said over the correction's dials.
var (
	TrimRescues  = Phrase{"이대로는 놓치지만 궤도 수정으로 살릴 수 있다. 오른쪽 위에 ‘도착한다’가 뜰 때까지 맞춘다. 여기서는 {0}", "A correction can save this flight. Adjust until Course reads ‘arrives’. From here, try {0}"}
	TrimArrives  = Phrase{"이렇게 분사하면 도착한다. 사용한 Δv에 합산된다", "This burn arrives. It counts towards your Δv"}
	TrimNeedless = Phrase{"수정하지 않아도 도착한다", "This course arrives without a correction"}
	TrimEarly    = Phrase{"아직 추적 중이다. 일찍 수정하면 효과가 크고, 기다리면 예측이 정확하다", "Still tracking. An early correction does more, and a later one is surer"}
	TrimFaster   = Phrase{"가속해 본다", "a forward push"}
	TrimSlower   = Phrase{"감속해 본다", "a backward push"}
	TrimLeft     = Phrase{"왼쪽으로 밀어 본다", "a push left"}
	TrimRight    = Phrase{"오른쪽으로 밀어 본다", "a push right"}
)
