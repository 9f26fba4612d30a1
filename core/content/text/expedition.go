package text

// Deep Space on the title.
var (
	DeepLockedNote = Phrase{"1장을 마치면 열린다", "after chapter 1"}
	DeepLocked     = Phrase{"심우주 원정은 1장을 마치면 열린다.", "Deep Space opens after chapter 1."}
	DeepOpens      = Phrase{"심우주가 열렸다. 날마다 새 원정이 있고, 이 항해와는 별개다.", "Deep Space is open: a new expedition every day, separate from this voyage."}
	RunUnderWay    = Phrase{"원정 중 · {0}광년", "under way · {0} ly"}
	TodayIs        = Phrase{"오늘 #{0}", "today #{0}"}
)

// Choosing an expedition.
var (
	Expedition   = Phrase{"원정", "Expedition"}
	DeepHelp     = Phrase{"연료 한 통으로 갈 수 있는 데까지 간다. 빗나간 점화도 연료를 쓴다.", "One tank, and how far it gets you. Every ignition burns fuel, even a miss."}
	ContinueRun  = Phrase{"원정 이어 하기", "Continue the run"}
	TodaysRun    = Phrase{"오늘의 원정", "Today's expedition"}
	ChooseSeed   = Phrase{"시드로 떠나기", "Choose a seed"}
	OtherRun     = Phrase{"다른 창의 원정", "Other window's run"}
	LastRun      = Phrase{"지난 원정 일지", "Last run's log"}
	FreshRun     = Phrase{"새 원정", "A new run"}
	Flown        = Phrase{"재도전", "repeat"}
	BestRunsHelp = Phrase{"고르면 그 시드로 다시 떠난다", "Pick one to fly its seed again"}
	StopCount    = Phrase{"기항 {0}회", "{0 stop/ stops}"}
	LightYears   = Phrase{"{0}광년", "{0} ly"}

	SeedHelp    = Phrase{"시드가 같으면 누구에게나 같은 목적지가 나온다. 오늘의 시드는 오늘 날짜다.", "The same seed offers everyone the same destinations. Today's seed is the date."}
	Seed        = Phrase{"시드 · 숫자나 방향키로 입력", "Seed · type it, or use the arrows"}
	OtherSeed   = Phrase{"다른 시드", "Another seed"}
	SetOut      = Phrase{"원정 시작", "Set out"}
	SeedOffered = Phrase{"받은 결과의 시드다. 같은 원정을 떠날 수 있다.", "That result was flown on this seed. The same expedition is open to you."}
	SeedFlown   = Phrase{"가 본 시드다. 재도전으로 기록된다", "Flown before: it will count as a repeat"}

	AskReplace   = Phrase{"하던 원정을 끝내고 새로 떠날까?", "End the current run, and start a new one?"}
	AskEnd       = Phrase{"원정을 여기서 끝낼까?", "End the run here?"}
	EndsAt       = Phrase{"남은 연료 {1}. 지금 끝내면 기록은 {0}이다.", "It will be scored at {0}, with {1} fuel unspent."}
	EndAndSetOut = Phrase{"끝내고 새로 떠나기", "End it and set out"}
	ThriftLabel  = Phrase{"Δv를 아끼면", "Low Δv earns"}
	ThriftAdds   = Phrase{"거리 +{0}%", "+{0}% distance"}
	ThriftRanks  = Phrase{"{0}위까지 거리 +{1}%", "Top {0}: +{1}% distance"}
	ThriftPaid   = Phrase{"Δv 절약 +{0}", "Low Δv +{0}"}
	KeepRun      = Phrase{"하던 원정 유지", "Keep this run"}
	EndRun       = Phrase{"원정 끝내기", "End the run"}
)

// What waits at a destination, indexed by deepspace.Sort.
var (
	Sorts     = [...]Phrase{{"도약", "Jump"}, {"행성", "World"}, {"난파선", "Wreck"}, {"이상 현상", "Anomaly"}}
	SortHelps = [...]Phrase{
		{"한 번에 멀리 간다", "Fly, and go far"},
		{"착륙하면 연료를 채운다", "Land on it to refuel"},
		{"고쳐서 부품과 연료를 얻는다", "Repair it for a part and fuel"},
		{"법칙을 고쳐 쓰고 아주 멀리 간다", "Rewrite its laws to go very far"},
	}
)

// LegKinds is indexed by legs.Kind.
var LegKinds = [...]Phrase{{"분사 한 번", "One burn"}, {"분사 두 번", "Two burns"}, {"관측 비행", "Survey"}, {"두 갈래 길", "Two routes"}, {"궤도 유지", "Hold an orbit"}}

// A stop.
var (
	RunLine       = Phrase{"심우주 · #{0}", "Deep Space · #{0}"}
	DeepLine      = Phrase{"심우주 · #{0} · 기항 {1}", "Deep Space · #{0} · Stop {1}"}
	Departure     = Phrase{"은하 가장자리", "The galaxy's rim"}
	LaneHelp      = Phrase{"같은 줄이나 바로 옆 줄로만 갈 수 있다. 밝은 길이 그다음에 갈 수 있는 곳이다", "You can go on in the same lane or one beside it. The lit routes show where a choice leads"}
	StopHelp      = Phrase{"출발 연료는 첫 점화 때 한 번 든다. 둘러보고 돌아오는 데는 연료가 들지 않는다", "The toll is paid once, with the first ignition. Looking and coming back costs nothing"}
	OrbitHelp     = Phrase{"다른 목적지에 연료를 쓰면 이 행성에는 다시 내릴 수 없다", "Once you spend fuel on another destination, this landing is gone"}
	Charting      = Phrase{"항로를 계산하는 중", "Charting the way"}
	Toll          = Phrase{"출발 연료 {0}", "Toll {0} fuel"}
	TollPaid      = Phrase{"출발 연료는 이미 썼다", "Toll paid"}
	PerIgnition   = Phrase{"{0} · 점화마다 최대 {1}", "{0} · each ignition up to {1}"}
	TriesFree     = Phrase{"{0} · 수리에 실패하면 들지 않는다", "{0} · paid only if the repair succeeds"}
	WorldGives    = Phrase{"목적지에 착륙하면 연료 +{0}", "Land on target for +{0} fuel"}
	SoftGives     = Phrase{"연착륙하면 {0} 더", "{0} more if soft"}
	AndLander     = Phrase{"{0}, 착륙선에 남긴 연료는 덤", "{0}, and what the lander saves"}
	WreckGives    = Phrase{"회수할 연료 +{0}", "Salvage +{0} fuel"}
	CannotPay     = Phrase{"연료가 모자란다", "Not enough fuel"}
	LandNow       = Phrase{"착륙", "Land"}
	LandHere      = Phrase{"{0}에 착륙", "Land on {0}"}
	CrashCosts    = Phrase{"추락하거나 포기하면 −{0}", "A crash or an abort costs {0}"}
	CrashSetsBack = Phrase{"추락하거나 포기하면 −{0}, 연속 −1", "Crash or abort: −{0} fuel, streak −1"}
	TankFull      = Phrase{"주 탱크 (가득)", "Main tank (full)"}
	MainTank      = Phrase{"주 탱크", "Main tank"}
	TankAfter     = Phrase{"한 번에 닿으면 {0} 이상 남는다", "One try leaves at least {0}"}
	TankRepaired  = Phrase{"고치면 {0} 남는다", "{0} left after the repair"}
	TankFilled    = Phrase{"착륙하면 {0}", "{0} after landing"}
	Travelled     = Phrase{"누적 거리", "Distance"}
	BestIs        = Phrase{"최고 기록 {0}", "Best {0}"}
	NewRecord     = Phrase{"신기록", "New record"}
)

// A seed's weather and goals.
var (
	TodaysTerms = Phrase{"오늘의 우주 날씨와 목표", "Today's weather and goals"}
	SeedTerms   = Phrase{"이 시드의 우주 날씨와 목표", "This seed's weather and goals"}
	NextGoal    = Phrase{"목표: {0} {1}", "Goal: {0} at {1}"}
	ToGo        = Phrase{"{0}까지 {1}", "{1} more for {0}"}
	ToBeacon    = Phrase{"{0}까지 {1}", "{1} to {0}"}
	GoalWon     = Phrase{"{0} 달성", "{0} earned"}
	GoalNames   = [...]Phrase{{}, {"동메달", "Bronze"}, {"은메달", "Silver"}, {"금메달", "Gold"}} // indexed by progress.Medal
)

// Beacons are the goals beyond gold.
var Beacons = [...]Phrase{{"구상성단 M53", "the cluster M53"}, {"궁수자리 왜소은하", "Sagittarius Dwarf"}, {"마젤란은하", "Magellanic Clouds"}, {"안드로메다은하", "Andromeda"}}

// Parts, and the streak.
var (
	TakePart     = Phrase{"부품 하나를 고른다", "Take one part"}
	ChooseToGoOn = Phrase{"연료가 {0} 모자란다. 여기서 메우지 못하면 끝난다", "{0} fuel short: make it up here, or the run ends"}
	DropPart     = Phrase{"자리가 없다. {0을/를} 달려면 어느 부품을 버릴까?", "No slot is free. Which part makes way for the {0}?"}
	Scrap        = Phrase{"대신 연료 +{0}", "Or +{0} fuel"}
	TakeNoPart   = Phrase{"달지 않는다", "Take none"}
	ChooseAgain  = Phrase{"다시 고르기", "Choose again"}
	PartsHere    = Phrase{"위의 부품 하나 또는 연료 +{0}", "Take a part listed above, or +{0} fuel"}
	EmptySlot    = Phrase{"빈자리", "Empty slot"}
	FuelGained   = Phrase{"연료 +{0}", "+{0} fuel"}
	Streak       = Phrase{"연속 성공", "Streak"}
	StreakPays   = Phrase{"연속 보너스 +{0}%", "Streak bonus +{0}%"}
	PartsFactor  = Phrase{"{0} (부품)", "{0} (parts)"}
	StreakFactor = Phrase{"{0} (연속 보너스)", "{0} (streak bonus)"}
	StreakSpare  = Phrase{"연속 {0} · 실수 {1}회까지", "Streak {0} ({1} spare)"}
	StreakAtRisk = Phrase{"연속 {0} · 놓치면 끊김", "Streak {0} at stake"}
	StreakLost   = Phrase{"연속 성공이 끊겼다", "Streak lost"}
	ChosenNext   = Phrase{"다음 화면에서", "On the next screen"}
	FromLander   = Phrase{"착륙선에 남긴 연료", "Saved in the lander"}
	DrainHelp    = Phrase{"목적지에 직접 내리면 연료 +{0}, 착륙선에 남긴 1%마다 +1. 다른 곳이나 자동 착륙은 +{1}.", "On target by hand: +{0} fuel, and +1 for each 1% left in the lander. Elsewhere or by assist: +{1}."}
	StreakHelp   = Phrase{"연속 보너스: 점화 {0}회 안에 닿거나 목적지에 직접 착륙할 때마다 거리 +{1}%", "Streak: each arrival within {0} ignitions, or landing on target by hand, adds {1}% to distances"}
	SoftLanding  = Phrase{"연착륙", "Soft landing"}
	SoftMissed   = Phrase{"연착륙 보너스를 받으려면", "For the soft landing bonus"}
	SoftUnder    = Phrase{"안내 없이 {0} m/s 미만", "be under {0} m/s, unguided"}
	SoftHelp     = Phrase{"목적지에 직접 내리면 연료 전부와 연속 +1, 조종 안내 없이 {0} m/s 미만이면 연료 +{1}. 다른 곳이나 자동 착륙은 연료 절반.", "On target by hand: all its fuel, streak +1, and {1} more under {0} m/s with no guidance. Elsewhere or by assist: half."}
	WearHelp     = Phrase{"선체가 낡았다. 출발 연료가 {0} 더 들고, 갈수록 늘어난다", "The hull is worn: every toll is {0} higher, and that will grow"}
)

// What lasts from run to run.
var (
	Hangar     = Phrase{"부품과 계급", "Parts and rank"}
	HangarHelp = Phrase{"처음 가는 시드에서 메달을 따면 그때 달고 있던 부품마다 그 메달이 남는다. 부품의 마름모가 모이면 계급이 오른다.", "Win a medal on your first try at a seed, and each part aboard at that moment keeps it. Their diamonds add up to your rank."}
	ToRank     = Phrase{"{0}까지 마름모 {1}개", "{1 diamond/ diamonds} to {0}"}
	Promoted   = Phrase{"진급: {0} → {1}", "Promoted: {0} → {1}"}
	RankGives  = [...]Phrase{ // indexed by progress.Rank, as are the Ranks
		{}, {"얻을 부품이 지도에 보인다", "The map shows parts ahead"}, {"지도에 비행 종류가 보인다", "The map shows flight types"}, {"지도가 한 칸 더 보인다", "The map reaches further"},
		{"봉인 명령 1, 하늘색 항적", "Sealed order 1, cyan wake"}, {"봉인 명령 2, 보라색 항적", "Sealed order 2, violet wake"}, {"봉인 명령 3, 금색 항적", "Sealed order 3, gold wake"},
	}
	SealedOrder  = Phrase{"봉인 명령 {0}", "Sealed order {0}"}
	SealedOrders = [...]Phrase{ // one for each of the highest ranks
		{"이것을 열었다면 계획보다 멀리 간 것이다. 여기부터는 계획이 없다. 세우지 못했다.", "If you have opened this, you are past the end of the plan. We could not think that far."},
		{"돌아올 몫은 계산해 두었다. 화물과 같은 무게였다. 표결은 207 대 205였다.", "We did work out the fuel for the way back. It weighed as much as the cargo. The vote was 207 to 205."},
		{"임무를 해제한다. 이제 보고하지 않아도 된다. 가고 싶은 쪽으로 가라. 관제실 412명.", "You are released from the mission, and need not report. Go where you like. From the 412 in the control room."},
	}
	Ranks = [...]Phrase{{"훈련생", "Cadet"}, {"조종사", "Pilot"}, {"항법사", "Navigator"}, {"선장", "Captain"}, {"개척자", "Pathfinder"}, {"방랑자", "Wanderer"}, {"미귀환자", "Unreturned"}}
)

// An expedition's stages.
var (
	ToStop         = Phrase{"목적지 고르기", "Destinations"}
	IgniteFor      = Phrase{"점화 · 연료 {0}", "Ignite · {0} fuel"}
	IgnitionCost   = Phrase{"이번 점화 −{0}", "This ignition −{0}"}
	WithToll       = Phrase{"{0} (출발 연료 {1} 포함)", "{0} (includes {1} toll)"}
	LastIgnition   = Phrase{"마지막 점화다. Δv는 얼마든지 써도 된다", "Last ignition: any Δv is allowed"}
	NearlyLast     = Phrase{"점화 −{0} · 조금만 남아도 또 점화한다", "Costs {0}. Any fuel left buys a retry"}
	HazeHelp       = Phrase{"첫 예측은 오차가 크다. ‘거의 맞다’ 범위의 한가운데를 겨누고, 비행 중에 수정한다", "The first estimate is blurred. Aim for the middle of ‘about right’, and correct in flight"}
	RepairCosts    = Phrase{"고치면 −{0} · 시도는 공짜다", "A repair costs {0} · trying is free"}
	RunEndsHere    = Phrase{"더 가려면 연료가 {0} 모자란다", "{0} fuel short of the cheapest way on"}
	TankEmpty      = Phrase{"탱크가 비어 더 갈 수 없다", "The tank is empty: the run is over"}
	TankDry        = Phrase{"연료 없음", "Out of fuel"}
	FlyOn          = Phrase{"그냥 떠나기", "Fly on"}
	DistanceGained = Phrase{"늘어난 거리", "Distance gained"}
	NewPart        = Phrase{"새 부품", "New part"}
	RefuelHelp     = Phrase{"직접 조종해 목적지에 내리면 연료를 다 얻는다. 다른 곳에 내리거나 자동 착륙을 쓰면 절반이다.", "Land on the destination by hand for all of its fuel. Elsewhere, or with the assist, you get half."}
	RewriteFirst   = Phrase{"아직 법칙을 고치지 않았다. 연료를 쓰기 전에 낱말부터 민다", "The laws are still as you found them. Push the words before you spend fuel"}
)

// The end of an expedition.
var (
	RunOver    = Phrase{"원정 일지", "Expedition log"}
	RunRank    = Phrase{"{1} {0}위", "{1}: No. {0}"}
	RunUnrated = Phrase{"순위 밖", "Unranked"}
	ResultLine = Phrase{"원정 결과", "Result"}
	CopyResult = Phrase{"결과 복사", "Copy result"}
	WatchRun   = Phrase{"다시 보기", "Watch it"}
	FlyAgain   = Phrase{"같은 시드로", "Fly it again"}
	ResultHelp = Phrase{"받은 사람이 게임에 붙여 넣으면 같은 원정을 떠난다", "Whoever pastes this into the game gets the same expedition"}
	SeasonIs   = Phrase{"시즌은 원정 규칙의 버전이다. 기록은 같은 시즌끼리 견준다", "A season is a version of the rules. Each is ranked separately"}
)

// The leagues, indexed by progress.League.
var (
	Leagues     = [...]Phrase{{"시즌 1 기록", "Season 1 runs"}, {"시즌 2 기록", "Season 2 runs"}, {"시즌 2 재도전", "Season 2 repeats"}, {"첫 도전 기록", "Best first tries"}, {"재도전 기록", "Best repeats"}}
	LeagueMarks = [...]Phrase{{"시즌 1", "season 1"}, {"시즌 2", "season 2"}, {"시즌 2 재도전", "season 2, repeat"}, {"시즌 3", "season 3"}, {"시즌 3 재도전", "season 3, repeat"}}
	SeasonHelp  = Phrase{"지난 시즌은 규칙이 달라서 기록을 따로 둔다", "Past seasons had other rules, so their runs stand apart"}
)
