package simtest

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/internal/byteorder"
)

// An Option changes how a call is made.
type Option func(*call)

// CPU picks the processor, in place of [isa.Cell].
func CPU(model *isa.Model) Option { return func(c *call) { c.config.CPU = model } }

// Main gives the function a main memory to reach by DMA.
func Main(memory *sim.Memory) Option { return func(c *call) { c.config.Main = memory } }

// InMain puts a slice in main memory at an address, in the SPU's byte order, and
// copies it back after the call. It takes the place of [Main].
func InMain[T any](slice []T, address uint64) Option {
	return func(c *call) { c.inMain = append(c.inMain, mainSlice{address: address, value: reflect.ValueOf(slice)}) }
}

type mainSlice struct {
	address uint64
	value   reflect.Value
	layout  byteorder.Layout
	mapped  []byte
}

func (c *call) mapMain() (err error) {
	if len(c.inMain) == 0 {
		return nil
	}
	if c.config.Main != nil {
		return errors.New("use InMain or Main, not both")
	}
	c.config.Main = new(sim.Memory)
	for i := range c.inMain {
		s := &c.inMain[i]
		if s.layout, err = byteorder.Of(s.value.Type().Elem()); err == nil {
			s.mapped = s.layout.Swapped(byteorder.Memory(s.value))
			err = c.config.Main.Map(s.address, s.mapped)
		}
		if err != nil {
			return fmt.Errorf("the slice in main memory at %#x: %w", s.address, err)
		}
	}
	return nil
}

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
