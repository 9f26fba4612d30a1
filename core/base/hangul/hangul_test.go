package hangul

import (
	"testing"
	"unicode"
)

// typed takes keys as a Latin keyboard has them, with capitals for Shift and < for Backspace.
func typed(keys string) (text string) {
	var open Syllable
	for _, key := range keys {
		if key == '<' {
			open = open.Erase()
			continue
		}
		var done Syllable
		done, open = open.Type(OnKey(byte(unicode.ToUpper(key)), unicode.IsUpper(key)))
		text += done.String()
	}
	return text + open.String()
}

func TestKeysTypeWhatAKoreanKeyboardDoes(t *testing.T) {
	for keys, want := range map[string]string{
		"dkssudgktpdy": "안녕하세요", "dmsgkqkRdmfh": "은하밖으로", "qnpfr": "뷁", "ekfrdl": "닭이", "ekfrl": "달기",
		"dlTj": "이써", "dhkTek": "왔다", "rkEk": "가따", "rkQ": "가ㅃ", "dPdO": "예얘", "zbvmxncb": "큐프투츄", "wWi": "ㅈ쨔",
		"zzz": "ㅋㅋㅋ", "bb": "ㅠㅠ", "hkr": "ㅘㄱ", "rkk": "가ㅏ", "rkrr": "각ㄱ", "rkqtt": "값ㅅ", "DKA": "암",
		"qnpfr<": "뷀", "qnpfr<<": "붸", "qnpfr<<<": "부", "qnpfr<<<<": "ㅂ", "qnpfr<<<<<": "", "rkR<": "가",
	} {
		if got := typed(keys); got != want {
			t.Errorf("%s types %q, want %q", keys, got, want)
		}
	}
}

func TestEverySyllableCanBeTypedAfterAnyKindOfOther(t *testing.T) {
	keyOf := map[rune]string{0: ""}
	for key := byte('A'); key <= 'Z'; key++ {
		keyOf[OnKey(key, true)] = string(key)
		keyOf[OnKey(key, false)] = string(key - 'A' + 'a')
	}
	keysOf := func(char rune) (keys string) {
		s := Split(char)
		for _, letter := range []rune{s.Initial, s.Vowel, s.Final} {
			first, second := Halves(letter)
			keys += keyOf[first] + keyOf[second]
		}
		return keys
	}
	for char := First; char <= Last; char++ {
		for _, before := range "고갈갉갑" {
			if got := typed(keysOf(before) + keysOf(char)); got != string(before)+string(char) {
				t.Fatalf("%c%c comes out as %s", before, char, got)
			}
		}
	}
}

func TestSpelledOutSyllablesAreComposed(t *testing.T) {
	for spelled, want := range map[string]string{
		"\u1100\u1161":                            "가",
		"\u1112\u1175\u11c2":                      "힣",
		"a \u1112\u1161\u11ab\u1100\u1173\u11af!": "a 한글!",
		"하\u11ab":                                 "한",
		"한\u11ab \u1100 \u1161 가\u11a7":           "한\u11ab \u1100 \u1161 가\u11a7",
		"ㅎㅏㄴ":                                     "ㅎㅏㄴ",
	} {
		if got := Compose(spelled); got != want {
			t.Errorf("%+q is composed as %+q", spelled, got)
		}
	}
}
