package tuckbox

import "testing"

func TestACountStaysWithItsName(t *testing.T) {
	if got, want := oneLine(counted("1 × "+namePlace, "Lucky \n Star")), "1\u00a0×\u00a0Lucky Star"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
