package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spagen/spu/examples/corpus"
)

// compare prints, as a Markdown table, how many more cycles, bytes and registers the kernels take
// without each part of the scheduler, and which of them suffers most.
func (c *command) compare(w io.Writer, kernels []corpus.Kernel) error {
	variants := []struct {
		name    string
		disable func(*command)
	}{
		{"SIRA", func(c *command) { c.NoSIRA = true }},
		{"Swing", func(c *command) { c.NoSMS = true }},
		{"the exact search", func(c *command) { c.NoExact = true }},
		{"all three", func(c *command) { c.NoSIRA, c.NoSMS, c.NoExact = true, true, true }},
	}
	base, err := c.measureAll(kernels)
	if err != nil {
		return err
	}
	var text strings.Builder
	text.WriteString("| Without | Cycles | Bytes | Registers | Kernels slower | Most of all |\n|---|---|---|---|---|---|\n")
	for _, v := range variants {
		without := *c
		v.disable(&without)
		rows, err := without.measureAll(kernels)
		if err != nil {
			return fmt.Errorf("without %s: %w", v.name, err)
		}
		fmt.Fprintf(&text, "| %s | %s |\n", v.name, difference(base, rows))
	}
	_, err = io.WriteString(w, text.String())
	return err
}

func difference(base, rows []row) string {
	growth := func(of func(row) float64) float64 { return 100 * (corpus.Mean(rows, of)/corpus.Mean(base, of) - 1) }
	slower, worst, most := 0, 1.0, "-"
	for i, r := range rows {
		ratio := r.Cycles / base[i].Cycles
		if ratio > 1 {
			slower++
		}
		if ratio > worst {
			worst, most = ratio, fmt.Sprintf("%s, %s for %s", r.name, cell(r.Cycles), cell(base[i].Cycles))
		}
	}
	return fmt.Sprintf("%+.1f%% | %+.1f%% | %+.1f%% | %d of %d | %s",
		growth(func(r row) float64 { return r.Cycles }), growth(func(r row) float64 { return float64(r.Bytes) }),
		growth(func(r row) float64 { return float64(r.registers) }), slower, len(rows), most)
}
