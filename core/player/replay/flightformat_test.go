package replay

import (
	"reflect"
	"testing"

	"outbound/core/content/chapters"
)

func TestATakeOfEveryLegComesBackWholeAndVerifies(t *testing.T) {
	for _, leg := range chapters.Legs() {
		flight := &Flight{Leg: leg.Leg}
		flight.Plan.Aim = leg.Par
		takes, err := Decode(Encode([]Take{Take{Stage: leg.ID, Flight: flight}.Sealed()}))
		if err != nil || !reflect.DeepEqual(takes[0].Flight, flight) || takes[0].FirstDifference() != 0 {
			t.Errorf("%s does not come back as it was stored: %v", leg.ID, err)
		}
	}
}

func TestATakeWithARailThatNoChartCouldShowIsRefused(t *testing.T) {
	flight := &Flight{Leg: chapters.Legs()[0].Leg}
	flight.Leg.Berth.Radius = 10_000
	if _, err := Decode(Encode([]Take{Take{Flight: flight}.Sealed()})); err == nil {
		t.Error("it opens")
	}
}
