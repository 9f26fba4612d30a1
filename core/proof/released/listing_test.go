package released_test

import (
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func sample(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// listing holds what a file was read as: a line for each named thing, with its facts as "path=value".
type listing map[string][]string

// add lists every exported field of a value, zeros too.
func (l listing) add(name string, value any) { l[name] = facts("", reflect.ValueOf(value)) }

func facts(path string, v reflect.Value) (all []string) {
	const longest = 40
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			all = facts(path, v.Elem())
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			switch {
			case field.Anonymous:
				all = append(all, facts(path, value)...)
			case field.IsExported():
				all = append(all, facts(path+"."+field.Name, value)...)
			}
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice {
			all = append(all, fmt.Sprintf("%s#=%d", path, v.Len()))
		}
		for i := range v.Len() {
			all = append(all, facts(fmt.Sprintf("%s[%d]", path, i), v.Index(i))...)
		}
	case reflect.String:
		if v.Len() > longest {
			return []string{fmt.Sprintf("%s=crc:%08x", path, crc32.ChecksumIEEE([]byte(v.String())))}
		}
		all = append(all, path+"="+strings.ReplaceAll(v.String(), " ", "_"))
	default:
		all = append(all, fmt.Sprintf("%s=%#v", path, v.Interface()))
	}
	return all
}

func (l listing) text() (text []byte) {
	for _, name := range slices.Sorted(maps.Keys(l)) {
		text = fmt.Appendln(text, name, strings.Join(l[name], " "))
	}
	return text
}

// holds fails for each recorded fact that is no longer so. A field that has been added since does no harm.
func (l listing) holds(t *testing.T, recorded string) {
	t.Helper()
	if recording(recorded) {
		write(t, recorded, l.text())
	}
	for line := range strings.Lines(string(sample(t, recorded))) {
		words := strings.Fields(line)
		for _, fact := range words[1:] {
			if !slices.Contains(l[words[0]], fact) {
				t.Errorf("%s: %s no longer has %s", recorded, words[0], fact)
			}
		}
	}
}
