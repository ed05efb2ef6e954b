package page

import "strings"

// IsOwnHost reports whether a request's host is this computer at the server's own port. It keeps out
// a web site that has pointed its own name at the loopback address.
func IsOwnHost(host, own string) bool {
	name, port, found := strings.Cut(strings.ToLower(host), ":")
	if !found {
		port = "80"
	}
	return port == own && (name == "127.0.0.1" || name == "localhost")
}
