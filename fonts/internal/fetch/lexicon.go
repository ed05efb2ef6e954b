package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"strings"
)

const (
	lexiconFolder  = "../layout/internal/text/lexicon/data/"
	lexiconNotices = "../cmd/internal/licences/lexicon.txt"
)

// patternSets are the hyphenation patterns whose own headers grant permissive terms. Those for
// Dutch, Greek and Ukrainian offer only the LPPL.
var patternSets = []string{"da", "de-1996", "en-gb", "en-us", "es", "fi", "fr", "it", "no", "pl", "pt"}

func lexiconSources() []source {
	patterns := map[string]string{}
	for _, name := range patternSets {
		patterns[lexiconFolder+name+".js"] = "package/patterns/" + name + ".js"
	}
	return []source{
		// Later versions leave out the patterns' authors and licences.
		{"hyphen@1.6.6", "3513af6f8f0d2ac87022cb4e56824018b5474033cd0652faa7f0bdf5dd006ecb", patterns},
		{
			"budoux@0.9.2", "d7b9ec38495974d0da89cc268de5115f9921024070d6748778c4d915c7e3693d",
			map[string]string{lexiconFolder + "th.js": "package/module/data/models/th.js"},
		},
	}
}

// compressLexicon replaces each file of language data with its gzip, which takes a quarter of the room.
func compressLexicon(files map[string][]byte) error {
	for _, s := range lexiconSources() {
		for name := range s.files {
			var packed bytes.Buffer
			w := gzip.NewWriter(&packed)
			if _, err := w.Write(files[name]); errors.Join(err, w.Close()) != nil {
				return fmt.Errorf("cannot compress %s", name)
			}
			files[name+".gz"] = packed.Bytes()
			delete(files, name)
		}
	}
	return nil
}

// thaiNotice stands in for the licence file that the model's package lacks.
const thaiNotice = `--- Thai word breaks

The Thai model of BudouX 0.9.2, https://github.com/google/budoux
Copyright 2021 Google LLC. Licensed under the Apache License, Version 2.0,
whose full text is among the licences of code.
`

// noticesOf gathers the comment that heads each file of patterns, with its authors and terms.
func noticesOf(files map[string][]byte) []byte {
	notices := []byte(thaiNotice)
	for _, name := range patternSets {
		notices = fmt.Appendf(notices, "\n--- Hyphenation patterns: %s\n\n", name)
		_, header, _ := strings.Cut(string(files[lexiconFolder+name+".js"]), "hyphenation = [];")
		for line := range strings.Lines(header) {
			if comment, ok := strings.CutPrefix(strings.TrimSpace(line), "//"); ok {
				notices = append(notices, strings.TrimPrefix(comment, " ")+"\n"...)
			} else if comment != "" {
				break
			}
		}
	}
	return notices
}
