package trace

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"

	"github.com/spagen/spu/isa"
)

// The columns of a line. A long run has millions, so they are filled without fmt.
const (
	cycleWidth = 7
	pcDigits   = 5
	evenColumn = cycleWidth + 2 + pcDigits + 2
	pipeWidth  = 27
	spaces     = "                                                                "
)

// flush writes the instructions of a cycle, and then any stall.
func (t *Tracer) flush() {
	if len(t.issued) > 0 {
		t.writeIssued()
	}
	for _, s := range t.stall {
		text := fmt.Sprintf("stall: %v (%v)", s.Cause, s.Inst)
		for cycle := range s.Idle {
			t.begin(s.Cycle + cycle)
			t.column(spaces[:evenColumn-cycleWidth-1], 0)
			t.column(text, 2*pipeWidth)
			t.column(s.source, 0)
			t.end()
		}
	}
	t.issued, t.stall = t.issued[:0], t.stall[:0]
}

func (t *Tracer) writeIssued() {
	first, last := &t.issued[0], &t.issued[len(t.issued)-1]
	t.begin(first.cycle)
	pc := strconv.FormatUint(uint64(first.PC)|1<<(4*pcDigits), 16)[1:] // with its leading zeros
	t.line = append(t.line, "  "...)
	t.column(pc, pcDigits+2)
	var pipes [2]string
	for _, in := range t.issued {
		pipes[in.inst.Op.Pipe()] = in.text
	}
	t.column(pipes[isa.Even], pipeWidth)
	t.column(pipes[isa.Odd], pipeWidth)
	if t.column(first.source, 0); last.source != first.source {
		t.column(last.source, 0)
	}
	separator := " "
	for _, in := range t.issued {
		switch op := in.inst.Op; {
		case op.IsStore():
			t.line = strconv.AppendUint(append(append(t.line, separator...), "*0x"...), uint64(in.address), 16)
		case op.Writes():
			t.line = append(append(t.line, separator...), cmp.Or(in.result.Name, in.inst.RT.String())...)
		default:
			continue
		}
		t.line, separator = in.lanes.Append(append(t.line, " = "...), in.value), "; "
	}
	t.end()
}

func (t *Tracer) begin(cycle uint64) {
	number := strconv.FormatUint(cycle, 10)
	t.line = append(append(t.line[:0], spaces[:max(cycleWidth-len(number), 0)]...), number...)
}

// column adds text, and at least one space to make up the width.
func (t *Tracer) column(text string, width int) {
	t.line = append(append(t.line, text...), spaces[:max(width-len(text), 1)]...)
}

func (t *Tracer) end() {
	if t.err == nil {
		_, t.err = t.out.Write(append(bytes.TrimRight(t.line, " "), '\n'))
	}
}
