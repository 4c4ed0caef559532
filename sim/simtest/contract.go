package simtest

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/internal/elfread"
)

// promiseSection holds records in JSON, one to a line.
const promiseSection = ".spagen.promises"

// A record says something of the source of a function. Addresses are offsets from Func,
// until it is decoded. Any field may be missing.
type record struct {
	Func string

	// A promise holds for each stay of the program counter from From up to To,
	// calls made from there included: no two of its accesses, one of them a store,
	// touch the same quadword, unless the compiler keeps their order.
	From, To uint32
	Accesses []access

	Aligned     []uint32 // accesses whose addresses must be multiples of 16
	AlignedArgs []int    // arguments that must be, counted from 0
	Result      [2]int   // the bytes of $3 that it returns, from and to
	Undefined   bool     // it reads a register that it may not have written
	Counts      []count
}

// A count bounds how often the program comes to Top between two visits to Outer, in one call.
type count struct {
	Min, Max   int // a Max of 0 is no bound
	Top, Outer uint32
	Close      uint32 // stands for the loop in a message
	Guard      uint32 // unless 0, after an instruction that has the number of trips to come in RA
}

type access struct {
	At      uint32
	Pointer int
	Base    int
	Trip    uint32 // after the first instruction of the loop that changes the base
	Groups  []string
}

// records holds an object's records by their function's address. A call runs few of a
// family's functions, so each stays in JSON until it is asked for.
type records map[uint32][][]byte

func readRecords(file *elfread.File, program *sim.Program) (records, error) {
	all := records{}
	for line := range bytes.Lines(file.Section(promiseSection)) {
		rest, isNamed := bytes.CutPrefix(line, []byte(`{"func":"`))
		name, _, _ := bytes.Cut(rest, []byte(`"`))
		start, ok := program.Symbol(string(name))
		if !ok || !isNamed {
			r, err := decode(line, 0)
			if err != nil {
				return nil, err
			}
			start, ok = program.Symbol(r.Func)
		}
		if ok {
			all[start] = append(all[start], line)
		}
	}
	return all, nil
}

// take decodes and forgets the records of the function that starts at an address.
func (all records) take(start uint32) (taken []*record, err error) {
	for _, line := range all[start] {
		r, err := decode(line, start)
		if err != nil {
			return nil, err
		}
		taken = append(taken, r)
	}
	delete(all, start)
	return taken, nil
}

func decode(line []byte, start uint32) (*record, error) {
	r := new(record)
	err := json.Unmarshal(line, r)
	if from, to := r.Result[0], r.Result[1]; err == nil && (from < 0 || from > to || to > 16) {
		err = fmt.Errorf("a register has no bytes %d to %d", from, to)
	}
	if err != nil {
		return nil, fmt.Errorf("the %s section is damaged: %w", promiseSection, err)
	}
	r.From, r.To = start+r.From, start+r.To
	for i := range r.Aligned {
		r.Aligned[i] += start
	}
	for i := range r.Counts {
		c := &r.Counts[i]
		if c.Top, c.Outer, c.Close = start+c.Top, start+c.Outer, start+c.Close; c.Guard != 0 {
			c.Guard += start
		}
	}
	for i := range r.Accesses {
		a := &r.Accesses[i]
		if a.At += start; a.Trip != 0 {
			a.Trip += start
		}
	}
	return r, nil
}

// Misaligned is the fault of a vector access through a pointer that is no multiple of 16.
// The hardware would drop the low bits, and say nothing.
const Misaligned sim.FaultKind = "misaligned vector"

const misalignedAdvice = "align the buffer, or use LoadUnaligned and StoreUnaligned"

// checkAlignment faults a buffer that the function takes for aligned vectors, if it is not.
func (c *call) checkAlignment(object []byte, program *sim.Program) error {
	placed, _ := c.place()
	past := map[int]sim.Buffer{}
	for i, b := range placed {
		if b.Addr%16 != 0 && b.Size > 0 {
			past[c.buffers[i].register] = b
		}
	}
	start, ok := program.Symbol(c.function)
	if len(past) == 0 || !ok {
		return nil
	}
	file, err := elfread.Parse(object)
	if err != nil {
		return err
	}
	all, err := readRecords(file, program)
	if err != nil {
		return err
	}
	own, err := all.take(start)
	for _, r := range own {
		for _, register := range r.AlignedArgs {
			if b, ok := past[register]; ok {
				return &sim.Fault{Kind: Misaligned, Location: program.Locate(start), Message: fmt.Sprintf(
					"%s lies %d bytes past a multiple of 16: %s", b.Name, b.Addr%16, misalignedAdvice)}
			}
		}
	}
	return err
}
