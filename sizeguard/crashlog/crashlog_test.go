package crashlog

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"outbound/sizeguard/pclntab"
	"outbound/sizeguard/strip/striptest"
)

var varying = regexp.MustCompile(`(?m)\([^()]*\)$| \+0x.*| fp=.*| gp=[^[]*|goroutine \d+`)

// gist is the message and the goroutine that crashed, without arguments and addresses.
func gist(log string) string {
	return varying.ReplaceAllString(strings.TrimSpace(strings.Join(strings.Split(log, "\n\n")[:2], "\n")), "")
}

func TestLocateAgreesWithTheUnstrippedProgram(t *testing.T) {
	program := striptest.Build(t, "crashes")
	for _, level := range []string{"GOTRACEBACK=single", "GOTRACEBACK=system"} {
		want, _ := striptest.Run(t, program.Whole, level)
		log, _ := striptest.Run(t, program.Stripped, level)
		if strings.Contains(log, "main.generic") || !strings.Contains(want, "main.inlined[...](...)") {
			t.Fatalf("there is nothing to put back in\n%s\nfrom\n%s", log, want)
		}
		if level == "GOTRACEBACK=single" { // it hides wrappers, and so the address of what is inlined into one
			want = regexp.MustCompile(`(runner\.run\(\.\.\.\)\n).*`).ReplaceAllString(want, "${1}"+unknown)
		}
		located, err := Locate(strings.ReplaceAll(log, "\n", "\r\n"), program.Whole)
		if err != nil || gist(located) != gist(want) {
			t.Errorf("%s: %v\n%s\nwant\n%s", level, err, located, want)
		}
		if _, err := Locate(strings.ReplaceAll(log, pclntab.ParseAlias(log).Build+"#", "000000#"), program.Whole); !errors.Is(err, ErrOtherBuild) {
			t.Errorf("%s: a log from another build gave %v", level, err)
		}
	}
	log, _ := striptest.Run(t, program.Stripped, "GOTRACEBACK=system")
	if _, err := Locate(log[:strings.LastIndex(log, "pc=0x")+len("pc=0x40")], program.Whole); err != nil {
		t.Errorf("a log that is cut short in an address gave %v", err)
	}
	if _, err := Locate("main.main()\n\t?:0 +0x1 fp=0x1 sp=0x1 pc=0x1001\nruntime.main()\n\t?:0 +0x1 fp=0x1 sp=0x1 pc=0x1001", program.Whole); !errors.Is(err, ErrOtherBuild) {
		t.Errorf("two functions at one address gave %v", err)
	}
	if _, err := Locate("hello", program.Whole); err == nil {
		t.Error("a file with no traceback was accepted")
	}
}
