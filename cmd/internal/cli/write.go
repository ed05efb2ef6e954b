package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/pnpress/pnpress/cmd/internal/staging"
)

const diskHint = "check that the disk has room and that no other program has the file open, or choose another folder with -o"

// writeOutputs writes all the files into dir or, on an error or Ctrl-C, leaves dir as it was.
// It drops each output's write function once used, which frees the edition behind it.
func writeOutputs(dir string, outputs []output) error {
	// Until now nothing was on disk, so a signal could simply end the program.
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	batch, err := staging.New(dir)
	if err != nil {
		return &failure{err.Error(), "choose another folder with -o"}
	}
	defer batch.Discard()

	// Writers cannot be cancelled, so they run aside and an interruption does not wait for them.
	written := make(chan error, 1)
	go func() {
		written <- recovering(func() error {
			for i := range outputs {
				if err := batch.Write(outputs[i].name, outputs[i].write); err != nil {
					if damaged, ok := errors.AsType[damagedPictures](err); ok {
						return damaged
					}
					return &failure{err.Error(), diskHint}
				}
				outputs[i].write = nil
			}
			return nil
		})
	}()
	select {
	case <-interrupted.Done():
		return &failure{message: "interrupted, so nothing was written"}
	case err := <-written:
		if err != nil {
			return err
		}
	}
	if err := batch.Commit(); err != nil {
		return &failure{err.Error(), diskHint}
	}
	return nil
}
