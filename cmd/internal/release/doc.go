// Package release holds only tests, of what every release promises: exported Go names keep working,
// and files that a release has saved open whole in every later one.
package release
