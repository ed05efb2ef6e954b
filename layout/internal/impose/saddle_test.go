package impose

import (
	"slices"
	"testing"
)

func TestSaddleOrder(t *testing.T) {
	for _, c := range []struct {
		pages     int
		bindRight bool
		want      [][2]int // as printed on the pages, from 1
	}{
		{4, false, [][2]int{{4, 1}, {2, 3}}},
		{8, false, [][2]int{{8, 1}, {2, 7}, {6, 3}, {4, 5}}},
		{12, false, [][2]int{{12, 1}, {2, 11}, {10, 3}, {4, 9}, {8, 5}, {6, 7}}},
		{4, true, [][2]int{{1, 4}, {3, 2}}},
		{8, true, [][2]int{{1, 8}, {7, 2}, {3, 6}, {5, 4}}},
	} {
		got := saddleOrder(c.pages, c.bindRight)
		for i := range got {
			got[i] = [2]int{got[i][0] + 1, got[i][1] + 1}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%d pages, bound on the right %v: got %v, want %v", c.pages, c.bindRight, got, c.want)
		}
	}
}
