package simtest

import (
	"fmt"
	"reflect"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// An Option changes how a call is made.
type Option func(*call)

// CPU picks the processor, in place of [isa.Cell].
func CPU(model *isa.Model) Option { return func(c *call) { c.config.CPU = model } }

// Main gives the function a main memory to reach by DMA.
func Main(memory *sim.Memory) Option { return func(c *call) { c.config.Main = memory } }

// CycleLimit faults a call that runs longer, in place of [sim.DefaultCycleLimit].
func CycleLimit(cycles uint64) Option { return func(c *call) { c.config.CycleLimit = cycles } }

// Link adds an object that defines symbols which the code needs.
func Link(object []byte) Option { return func(c *call) { c.others = append(c.others, object) } }

// Prepare runs f just before the function, to fill a mailbox or set a register.
// It runs for the twin too.
func Prepare(f func(*sim.Machine)) Option { return func(c *call) { c.prepare = append(c.prepare, f) } }

// Misalign puts a slice, which must also be an argument, the given number of
// bytes past a multiple of 128.
func Misalign[T any](slice []T, bytes int) Option {
	return func(c *call) {
		c.skews = append(c.skews, skew{reflect.ValueOf(slice).Pointer(), uint32(bytes)})
	}
}

// A skew places the buffer that starts at an address of Go's.
type skew struct {
	host  uintptr
	bytes uint32
}

func (c *call) checkSkews() error {
next:
	for _, s := range c.skews {
		for _, b := range c.buffers {
			if b.host == s.host {
				continue next
			}
		}
		return fmt.Errorf("the slice to misalign by %d bytes is not an argument", s.bytes)
	}
	return nil
}
