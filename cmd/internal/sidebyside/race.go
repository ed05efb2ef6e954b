//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// A contender is a command and the PDF that it writes.
type contender struct {
	command []string
	pdf     string
}

// A result holds seconds, peak MiB and the PDF's MB.
type result [3]float64

// race runs the contenders in turn, so that a busy spell slows them alike, and returns medians.
func race(dir string, contenders []contender, runs int) ([]result, error) {
	samples := make([][]result, len(contenders))
	for range runs + 1 {
		for i, c := range contenders {
			sample, err := c.run(dir)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], sample)
		}
	}
	medians := make([]result, len(contenders))
	for i := range medians {
		for figure := range medians[i] {
			var values []float64
			for _, sample := range samples[i][1:] {
				values = append(values, sample[figure])
			}
			slices.Sort(values)
			medians[i][figure] = values[len(values)/2]
		}
	}
	return medians, nil
}

// run measures through a new copy of this program. Linux counts a parent's peak memory in its
// child's, and this process has held the whole workload.
func (c contender) run(dir string) (r result, err error) {
	self, err := os.Executable()
	if err != nil {
		return r, err
	}
	command := exec.Command(self, append([]string{"-once", "--"}, c.command...)...)
	// Saved printer settings must not change the work.
	command.Dir, command.Env = dir, append(os.Environ(), "HOME="+dir, "XDG_CONFIG_HOME="+dir)
	output, err := command.CombinedOutput()
	if err == nil {
		_, err = fmt.Sscan(string(output), &r[0], &r[1])
	}
	if err != nil {
		return r, fmt.Errorf("%w\n%s", err, output)
	}
	pdf, err := os.Stat(filepath.Join(dir, c.pdf))
	if err != nil {
		return r, err
	}
	r[2] = float64(pdf.Size()) / 1e6
	return r, nil
}

// measure runs a command, and prints its seconds and peak MiB.
func measure(args []string) error {
	command := exec.Command(args[0], args[1:]...)
	start := time.Now()
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", args[0], err, output)
	}
	seconds := time.Since(start).Seconds()
	peak := float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		peak /= 1024
	}
	fmt.Println(seconds, peak)
	return nil
}
