package wire_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/engine/wire"
)

// agrees compares a value with what encoding/json made of the same text.
func agrees(v *wire.Value, want any, tolerance float64) bool {
	switch want := want.(type) {
	case bool:
		return v.Kind == wire.Bool && v.True() == want
	case float64:
		return v.Kind == wire.Number && (math.Abs(want) > 1e12 || math.Abs(v.Number-want) <= tolerance+math.Abs(want)*1e-12)
	case string:
		return v.Kind == wire.String && v.Text == want
	case []any:
		ok := v.Kind == wire.List && len(v.Items) == len(want)
		for i := 0; ok && i < len(want); i++ {
			ok = agrees(v.Items[i], want[i], tolerance)
		}
		return ok
	case map[string]any:
		last := map[string]*wire.Value{}
		for _, item := range v.Items {
			last[item.Key] = item
		}
		ok := v.Kind == wire.Object && len(last) == len(want)
		for key, item := range last {
			ok = ok && agrees(item, want[key], tolerance)
		}
		return ok
	}
	return v.Kind == wire.Null
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{`{"a":[1,-6.5,1e3,true,false,null],"b":{}}`, `"\u00e9\ud83d\ude00\ud800\n\/\u0001"`, `[[],[0.001]]`, `{"a":`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, offset := wire.Parse(text)
		if value == nil {
			if offset < 0 || offset > len(text) {
				t.Fatalf("the fault at %d is outside the text", offset)
			}
			return
		}
		var w wire.Writer
		w.Value("", value)
		var read, written any
		if err := json.Unmarshal(w.Bytes(), &written); err != nil {
			t.Fatalf("wrote %s: %v", w.Bytes(), err)
		}
		if !utf8.ValidString(text) {
			return
		}
		if json.Unmarshal([]byte(text), &read) == nil && !agrees(value, read, 1e-200) || !agrees(value, written, 0.001) {
			t.Fatalf("read %q and wrote %s", text, w.Bytes())
		}
	})
}

func TestFaultsHaveAPlace(t *testing.T) {
	for text, want := range map[string]int{``: 0, `[1,]`: 3, `{"a" 1}`: 5, `"a\x"`: 2, `[1] 2`: 4, `[1e999]`: 1, strings.Repeat("[", 1000): 201} {
		if value, got := wire.Parse(text); value != nil || got != want {
			t.Errorf("%.20s: fault at %d, want %d", text, got, want)
		}
	}
}

func TestNumbersAreWrittenShort(t *testing.T) {
	for number, want := range map[float64]string{7: "7", 6.5: "6.5", -0.25: "-0.25", 0.9996: "1", -0.0001: "0", math.Inf(1): "1000000000000000"} {
		if got := wire.FormatNumber(number); got != want {
			t.Errorf("%v: got %s, want %s", number, got, want)
		}
	}
}

func TestLocateCountsCharactersAndAnyLineEnd(t *testing.T) {
	const text = "\ufeffa\r\nb\rc\n古力!"
	if line, column := wire.Locate(text, strings.Index(text, "!")); line != 4 || column != 3 {
		t.Errorf("got %d:%d, want 4:3", line, column)
	}
}
