package collector

import "testing"

func TestHeapGrowsToItsRoomOrByHalf(t *testing.T) {
	for live, want := range map[uint64]int{0: 2300, roomyHeap / 4: 300, roomyHeap / 2: 100, 10 * roomyHeap: 50} {
		if got := growthPercent(live); got != want {
			t.Errorf("%d bytes may grow by %d%%, want %d%%", live, got, want)
		}
	}
}
