package simtest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// A Difference is something that a call did, and that its twin did otherwise, although the
// source defines it. The objects come from different sources, or the compiler is wrong.
type Difference struct {
	Function  string
	Where     string // such as "byte 16 of argument 2"
	Got, Want string // from the code, and from the twin
}

// Error says what differs.
func (d *Difference) Error() string {
	return fmt.Sprintf("%s: %s is %s, but %s in source order: if the twin is of the same source, "+
		"this is a bug in the compiler; please report it", d.Function, d.Where, d.Got, d.Want)
}

// An outcome is all that a caller can see of a run.
type outcome struct {
	value    isa.Quad
	areas    []area
	channels []sim.ChannelUse
	end      uint32 // of the program
}

type area struct {
	name string
	data []byte
}

// word is the aligned word of an area that holds a byte, or as much of it as there is.
func (a area) word(at int) []byte { return a.data[min(at&^3, len(a.data)):min(at&^3+4, len(a.data))] }

// use describes the nth use of a channel.
func (o *outcome) use(n int) string {
	if n >= len(o.channels) {
		return "nothing"
	}
	u := o.channels[n]
	return fmt.Sprintf("%v of %#x on channel %d", u.Op, u.Value, u.Channel)
}

// A comparison finds the first difference between two outcomes that the source defines.
// It takes for undefined whatever changes when the twin runs again under other conditions.
type comparison struct {
	*twin
	got    outcome
	others func() []outcome
	// sameInput is false once the runs have read different values from a channel, such as
	// the decrementer. All that follows may then differ.
	sameInput bool
}

func (t *twin) compare(got outcome) *comparison {
	return &comparison{twin: t, got: got, others: sync.OnceValue(func() (others []outcome) {
		for n := range variants {
			o, _ := t.vary(n) // one that faults has no areas, and so defines none
			others = append(others, o)
		}
		return others
	})}
}

func (c *comparison) all() error {
	if c.undefined {
		return nil
	}
	if err := c.channelUses(); err != nil || !c.sameInput {
		return err
	}
	for i := range c.want.areas {
		if err := c.area(func(o *outcome) area {
			if i >= len(o.areas) {
				return area{}
			}
			return o.areas[i]
		}); err != nil {
			return err
		}
	}
	return nil
}

// value compares some bits of the result, for a twin that does not say which it returns.
func (c *comparison) value(used isa.Quad) error {
	if !c.sameInput {
		return nil
	}
	return c.area(func(o *outcome) area {
		var data []byte
		for i, w := range o.value {
			data = binary.BigEndian.AppendUint32(data, w&used[i])
		}
		return area{"the result", data}
	})
}

func (c *comparison) channelUses() error {
	got, want := c.got.channels, c.want.channels
	for n := range max(len(got), len(want)) {
		alike := n < min(len(got), len(want)) && got[n].Op == want[n].Op && got[n].Channel == want[n].Channel
		switch {
		case alike && got[n].Value == want[n].Value:
		case alike && got[n].Op != isa.WRCH:
			return nil
		case alike && c.mayBeAddress(got[n].Value, want[n].Value):
		case c.isDefined(func(o *outcome) string { return o.use(n) }):
			return &Difference{c.function, fmt.Sprint("channel operation ", n+1), c.got.use(n), c.want.use(n)}
		case !alike:
			return nil
		}
	}
	c.sameInput = true
	return nil
}

func (c *comparison) area(of func(*outcome) area) error {
	got, want := of(&c.got), of(&c.want)
	if bytes.Equal(got.data, want.data) {
		return nil
	}
	for at := 0; at < len(want.data); at += 4 {
		x, y := got.word(at), want.word(at)
		switch {
		case bytes.Equal(x, y):
		case len(x) == 4 && len(y) == 4 && c.mayBeAddress(binary.BigEndian.Uint32(x), binary.BigEndian.Uint32(y)):
		case c.isDefined(func(o *outcome) string { return string(of(o).word(at)) }):
			return &Difference{c.function, fmt.Sprintf("the word at byte %d of %s", at, want.name), fmt.Sprintf("%#x", x), fmt.Sprintf("%#x", y)}
		}
	}
	return nil
}

func (c *comparison) isDefined(part func(*outcome) string) bool {
	want := part(&c.want)
	return !slices.ContainsFunc(c.others(), func(o outcome) bool { return part(&o) != want })
}

// mayBeAddress reports whether two words may point into executables, which no run can move.
func (c *comparison) mayBeAddress(got, want uint32) bool {
	return c.file.Executable && got <= c.got.end && want <= c.want.end
}
