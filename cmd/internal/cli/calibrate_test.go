package cli

import (
	"os"
	"testing"
)

func TestCalibrateTakesOnlyPaperAndSidesFromTheSettings(t *testing.T) {
	newUser(t)
	byHand := printed(t, "calibrate --paper letter --sides manual", "calibration-letter.pdf", "page 1 alone")
	duplex := printed(t, "calibrate --paper letter", "long edge")
	typing(t, "settings save --paper letter --sides manual --back-offset 1,1 --margin 9 --turn-backs", exitDone)
	if printed(t, "calibrate", "Used your saved settings: --paper letter --sides manual\n") != byHand {
		t.Error("the saved paper and sides do not act as their flags")
	}
	if printed(t, "calibrate --back-offset 1,1") == byHand {
		t.Error("--back-offset changes nothing")
	}
	typing(t, "settings save --sides fold", exitDone)
	if printed(t, "calibrate", "Used your saved settings: --paper letter\n") != duplex {
		t.Error("a saved one-sided mode changes the sheet")
	}
}

func TestCalibrateRefusesWhatItCannotMeasure(t *testing.T) {
	newUser(t)
	typing(t, "calibrate --sides fold", exitWrongCall, "nothing to calibrate")
	typing(t, "calibrate --paper 148x210mm", exitWrongCall, "at least 190x260mm")
	typing(t, "calibrate --back-offset 40,0", exitWrongCall, "off a4 paper")
	typing(t, "calibrate mansion", exitWrongCall, `no use for "mansion"`)
	if _, err := os.Stat("out"); err == nil {
		t.Error("a refused call made the output folder")
	}
}
