package debuginfo

import (
	"encoding/json"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/pipeline/mach"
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
	contract struct {
		Func        string  `json:"func"`
		Aligned     []int   `json:"aligned,omitempty"`
		AlignedArgs []int   `json:"alignedArgs,omitempty"`
		Result      [2]int  `json:"result,omitzero"`
		Undefined   bool    `json:"undefined,omitempty"`
		Counts      []count `json:"counts,omitempty"`
	}
	count struct {
		Min   int `json:"min,omitempty"`
		Max   int `json:"max,omitempty"`
		Top   int `json:"top"`
		Outer int `json:"outer"`
		Close int `json:"close"`
		Guard int `json:"guard,omitempty"`
	}
	access struct {
		At      int      `json:"at"`
		Base    int      `json:"base"`
		Pointer int      `json:"pointer,omitempty"`
		Trip    int      `json:"trip,omitempty"`
		Groups  []string `json:"groups,omitempty"`
	}
)

// Promises returns a section with what the source promised, if any function has that.
func Promises(file *object.File) []*object.Section {
	s := newSection(".spagen.promises")
	for _, code := range file.Sections {
		for _, f := range code.Funcs {
			if c := contractOf(f.Func); c.Aligned != nil || c.AlignedArgs != nil || c.Result[1] != 0 || c.Undefined || c.Counts != nil {
				line, _ := json.Marshal(c)
				s.bytes(append(line, '\n')...)
			}
			for _, p := range f.Promises {
				record := promise{Func: f.Name, From: object.InstBytes * p.From, To: object.InstBytes * p.To}
				for _, a := range p.Accesses {
					record.Accesses = append(record.Accesses, access{object.InstBytes * a.Index, a.Base, a.Pointer, object.InstBytes * a.Trip, a.Groups})
				}
				line, _ := json.Marshal(record) // numbers and strings cannot fail
				s.bytes(append(line, '\n')...)
			}
		}
	}
	return filled(s)
}

func contractOf(f *mach.Func) contract {
	c := contract{Func: f.Name, AlignedArgs: f.AlignedParams, Undefined: f.ReadsUndefined}
	for _, index := range f.Aligned {
		c.Aligned = append(c.Aligned, object.InstBytes*index)
	}
	for _, n := range f.Counts {
		const size = object.InstBytes
		c.Counts = append(c.Counts, count{n.Min, n.Max, size * n.Top, size * n.Outer, size * n.Close, size * n.Guard})
	}
	if s := f.Signature; f.InSourceOrder && s != nil && s.Result != nil {
		const word, quad = 4, 16
		size := min(s.Result.Size(), quad)
		c.Result = [2]int{max(word-size, 0), max(word, size)}
	}
	return c
}
