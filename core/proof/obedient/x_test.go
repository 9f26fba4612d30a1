package obedient
import ("testing";"fmt";"outbound/core/base/exact";"outbound/core/flight/orbit";"outbound/core/player/campaign")
func TestX(t *testing.T){
 r:=exact.Rand(1)
 for _,s:=range campaign.Stages(){ if s.Leg==nil{continue}
  sky:=orbit.NewSky(&s.Leg.Leg); var m [4][4]int
  for n:=range 10 { var tr orbit.Track; var a orbit.Aim
   for tr.Outcome!=orbit.Captured { a=sky.Setting(r.Intn(sky.Settings())); tr.Fly(sky,orbit.Plan{Aim:a}) }
   for k:=range 4 { p:=Follower{exact.Rand(n),k%2==1}; from:=a; if k>1 {from=sky.Opening}; m[k][p.Play(s,from,20)]++ }
  }
  fmt.Printf("%-12s %v\n",s.ID,m)
 }}
