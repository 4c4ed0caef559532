package debuginfo

import (
	"encoding/json"

	"github.com/spagen/spu/emit/internal/object"
)

// The records of .spagen.promises, one to a line, as package simtest reads them.
// Places are bytes from the start of the function, so that nothing needs relocating.
type (
	promise struct {
		Func     string   `json:"func"`
		From     int      `json:"from"`
		To       int      `json:"to"`
		Accesses []access `json:"accesses"`
	}
	access struct {
		At     int      `json:"at"`
		Base   int      `json:"base"`
		Groups []string `json:"groups,omitempty"`
	}
)

// Promises returns a section with what the source promised about memory, if any
// function has that.
func Promises(file *object.File) []*object.Section {
	s := newSection(".spagen.promises")
	for _, code := range file.Sections {
		for _, f := range code.Funcs {
			for _, p := range f.Promises {
				record := promise{Func: f.Name, From: object.InstBytes * p.From, To: object.InstBytes * p.To}
				for _, a := range p.Accesses {
					record.Accesses = append(record.Accesses, access{object.InstBytes * a.Index, a.Base, a.Groups})
				}
				line, _ := json.Marshal(record) // numbers and strings cannot fail
				s.bytes(append(line, '\n')...)
			}
		}
	}
	return filled(s)
}
