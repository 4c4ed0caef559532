package measure

import (
	"io"

	"github.com/google/pprof/profile"
)

// WritePprof writes the run for go tool pprof. Its samples are cycles, instructions,
// and the cycles of each [Use], which -sample_index selects by name.
func (r *Run) WritePprof(w io.Writer) error {
	code := &profile.Mapping{ID: 1, File: "spu", HasFunctions: true, HasFilenames: true, HasLineNumbers: true, HasInlineFrames: true}
	p := &profile.Profile{
		SampleType:        []*profile.ValueType{{Type: "cycles", Unit: "count"}, {Type: "instructions", Unit: "count"}},
		DefaultSampleType: "cycles",
		Mapping:           []*profile.Mapping{code},
	}
	for use := range numUses {
		p.SampleType = append(p.SampleType, &profile.ValueType{Type: use.String(), Unit: "count"})
	}
	functions, locations := map[[2]string]*profile.Function{}, map[*site]*profile.Location{}
	locate := func(s *site) *profile.Location {
		l := &profile.Location{ID: uint64(len(p.Location) + 1), Mapping: code, Address: uint64(s.PC)}
		for _, f := range s.frames {
			key := [2]string{f.Function, f.File}
			if functions[key] == nil {
				functions[key] = &profile.Function{ID: uint64(len(p.Function) + 1), Name: f.Function, Filename: f.File}
				p.Function = append(p.Function, functions[key])
			}
			l.Line = append(l.Line, profile.Line{Function: functions[key], Line: int64(f.Line)})
		}
		p.Location = append(p.Location, l)
		return l
	}
	for _, s := range r.samples { // a caller comes before what it calls
		if locations[s.site] == nil {
			locations[s.site] = locate(s.site)
		}
		out := &profile.Sample{Value: []int64{int64(s.cycles.Total()), int64(s.count)}}
		for _, n := range s.cycles {
			out.Value = append(out.Value, int64(n))
		}
		for at := s; at != nil; at = at.caller {
			out.Location = append(out.Location, locations[at.site])
		}
		p.Sample = append(p.Sample, out)
	}
	return p.Write(w)
}
