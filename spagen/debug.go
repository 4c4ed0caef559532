package spagen

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Printf prints values when the kernel gets here: in the simulator, or on a console
// whose PPU serves spu_printf. A vector prints as [1 2 3 4]. The verbs are %v, which
// goes by the type, %d, %u, %x, %X, %o, %c and %f, with C's flags, width and precision.
// The format is checked now. [Module.Release] drops every print.
//
// A print keeps its order with loads and stores, and its loop is not pipelined. It
// prints nothing while mail waits in the inbound mailbox.
func (f *Func) Printf(format string, values ...Value) {
	args := f.enter().useAll(registersOf(values)...)
	types := make([]*mach.Type, len(values))
	for i, v := range values {
		if v != nil {
			types[i] = new(v.valueType().Type)
		}
	}
	what, err := ir.NewPrint(format, types)
	if err != nil {
		f.errorf("Printf: %v", err)
		return
	}
	f.b.Probe(what, args...)
	f.m.prints = append(f.m.prints, need{"nothing serves Printf: take it out, or use -release", []isa.Host{isa.PS3Thread}, f.b.Pos})
}

// Assert halts unless c holds. The simulator's fault gives the message, the line and
// the variables. [Module.Release] drops every assertion.
func (f *Func) Assert(c Cond, message string) {
	holds := f.enter().use(c.reg)
	if c.half {
		holds = f.b.Inst(isa.XSHW, 0, holds)
	}
	if c.inverted {
		holds = f.b.Inst(isa.CEQI, 0, holds)
	}
	f.b.Probe(&ir.Inspection{Assert: true, Text: message}, holds)
}
