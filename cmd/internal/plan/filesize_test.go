package plan

import (
	"io"
	"strings"
	"testing"
)

func TestFileSizesAreReadInDecimalUnits(t *testing.T) {
	for text, want := range map[string]FileSize{
		"25MB": 25e6, " 25 mb ": 25e6, "25": 25e6, "2.5M": 2.5e6, "800kB": 8e5, "1GB": 1e9,
		"": 0, "0": 0, "-3MB": 0, "2,5MB": 0, "25mm": 0, "25B": 0, "1e9": 0, "99999999999999GB": 0,
	} {
		got, err := ParseFileSize(text)
		if again, _ := ParseFileSize(got.String()); got != want || (err != nil) != (want == 0) || again != got {
			t.Errorf("%q gave %d and %v, and %d once written; want %d", text, got, err, again, want)
		}
	}
}

func TestOnlyAPDFOver50MBWithNoLimitGetsANotice(t *testing.T) {
	notices := &sizeNotices{}
	data := make([]byte, largePDF+1)
	write := func(name string, size, limit FileSize) {
		err := Options{MaxSize: limit, notices: notices}.weighed(name, func(w io.Writer) error {
			_, err := w.Write(data[:size])
			return err
		})(io.Discard)
		if err != nil {
			t.Fatal(err)
		}
	}
	write("just.pdf", largePDF, 0)
	write("over.pdf", largePDF+1, 0)
	write("allowed.pdf", largePDF+1, 2*largePDF)
	write("other.zip", largePDF+1, 0)
	if !(&Plan{notices: notices}).WroteLarge() || new(Plan).WroteLarge() {
		t.Error("a plan does not know whether it wrote a large file")
	}
	if found := notices.sorted(); len(found) != 1 || !strings.HasPrefix(found[0].Message, "over.pdf takes 50.1MB") {
		t.Errorf("got %v", found)
	}
}
