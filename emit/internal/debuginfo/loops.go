package debuginfo

import (
	"encoding/json"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/pipeline/mach"
)

// loop is a line of .spagen.loops, from which package sim tells a run's cycles by loop.
// DWARF has no entry for one. Places are bytes from the start of the function, and an
// outer loop comes before those in it.
type loop struct {
	Func  string   `json:"func"`
	Size  int      `json:"size"`
	Name  string   `json:"name,omitempty"`
	Role  string   `json:"role,omitempty"`
	File  string   `json:"file"`
	Line  int32    `json:"line"`
	Spans [][2]int `json:"spans"`
}

func (w *writer) loopRecords(f *object.Func) {
	f.Nest.Each(func(n *mach.Nest) {
		if n == f.Nest {
			return
		}
		record := loop{Func: f.Name, Size: object.InstBytes * len(f.Insts), Name: n.Name, Role: n.Role(), File: n.Pos.File, Line: n.Pos.Line}
		for _, s := range n.Spans {
			record.Spans = append(record.Spans, [2]int{object.InstBytes * s.From, object.InstBytes * s.To})
		}
		line, _ := json.Marshal(record) // numbers and strings cannot fail
		w.loops.bytes(append(line, '\n')...)
	})
}
