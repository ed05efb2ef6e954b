package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
)

// maxRequest is the most bytes of JSON that a request may hold: a whole source file, escaped.
const maxRequest = 64 << 20

// A call is one request.
type call struct {
	w      http.ResponseWriter
	r      *http.Request
	server *Server
	// game is nil unless the route names one.
	game *game
}

// read decodes the request's JSON.
func (c *call) read(into any) error {
	if err := json.NewDecoder(http.MaxBytesReader(c.w, c.r.Body, maxRequest)).Decode(into); err != nil {
		return refused("the request cannot be read: %v", err)
	}
	return nil
}

// The kinds of fault, by which the page chooses what to offer.
const (
	kindConflict = "conflict"  // the file has changed elsewhere
	kindReadOnly = "read-only" // the game is a bundled one
	kindRefused  = "refused"   // the request cannot be met, however often it is made
	kindFailed   = "failed"    // it may work another time
)

// A fault is an error as the page gets it. Any other error is sent as one that failed.
type fault struct {
	status  int
	Kind    string `json:"kind"`
	Message string `json:"message"`
	// Reason names a refusal for which the page has words of its own.
	Reason string `json:"reason,omitempty"`
	// File is the one in conflict, and Theirs what now stands where the user saw something else.
	File   string `json:"file,omitempty"`
	Theirs any    `json:"theirs,omitempty"`
}

func (f *fault) Error() string { return f.Message }

// because gives the fault a Reason.
func (f *fault) because(reason string) *fault {
	f.Reason = reason
	return f
}

func refused(format string, args ...any) *fault {
	return &fault{status: http.StatusUnprocessableEntity, Kind: kindRefused, Message: fmt.Sprintf(format, args...)}
}

func notFound(message string) *fault {
	return &fault{status: http.StatusNotFound, Kind: kindRefused, Message: message}
}

// conflict says that a file has changed elsewhere. theirs may be nil.
func conflict(file string, theirs any) *fault {
	return &fault{status: http.StatusConflict, Kind: kindConflict, Message: file + " has been changed by another program", File: file, Theirs: theirs}
}

var errReadOnly = &fault{status: http.StatusForbidden, Kind: kindReadOnly, Message: "a bundled game cannot be changed; make it yours first"}

func sendError(w http.ResponseWriter, err error) {
	f, ok := errors.AsType[*fault](err)
	if !ok {
		f = &fault{status: http.StatusInternalServerError, Kind: kindFailed, Message: err.Error()}
	}
	sendJSON(w, f.status, f)
}

func sendJSON(w http.ResponseWriter, status int, answer any) {
	body, err := json.Marshal(answer)
	if err != nil {
		sendError(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a failure means that the browser has gone
}
