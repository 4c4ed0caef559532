package main

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/pipeline/mach"
)

// A ratio compares a kernel with a bound or a peer.
type ratio struct {
	name string
	of   func(row) float64
}

func ratios() []ratio {
	return []ratio{
		{"cycles over the bound", func(r row) float64 { return r.Cycles / r.bound }},
		{"speed over GCC -O3", func(r row) float64 { return r.gcc.Cycles / r.Cycles }},
		{"speed over tuned GCC", func(r row) float64 { return r.tuned.Cycles / r.Cycles }},
		{"call16 speed over tuned GCC", func(r row) float64 { return float64(r.tuned.Call16) / float64(r.Call16) }},
		{"bytes over GCC -O3", func(r row) float64 { return float64(r.Bytes) / float64(r.gcc.Bytes) }},
		{"bytes over tuned GCC", func(r row) float64 { return float64(r.Bytes) / float64(r.tuned.Bytes) }},
	}
}

func printTable(w io.Writer, rows []row, level int) error {
	if len(rows) == 0 {
		return nil
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprintln(table, "kernel\tcycles\tbound\tgcc\ttuned\tcall16\ttuned\tbytes\tgcc\ttuned\tms\t  loops")
	for _, r := range rows {
		_, _ = fmt.Fprintf(table, "%s\t%.2f\t%s\t%s\t%s\t%d\t%s\t%d\t%s\t%s\t%.1f\t  %s\n", r.name,
			r.Cycles, cell(r.bound), cell(r.gcc.Cycles), cell(r.tuned.Cycles), r.Call16, cell(r.tuned.Call16),
			r.Bytes, cell(r.gcc.Bytes), cell(r.tuned.Bytes), r.compile.Seconds()*1000, describe(r.loops))
	}
	_ = table.Flush() // a Builder does not fail
	summarise(&text, rows, level)
	_, err := io.WriteString(w, text.String())
	return err
}

func cell[T int | float64](n T) string {
	if n == 0 {
		return "-"
	}
	return fmt.Sprint(math.Round(float64(n)*100) / 100)
}

// describe gives each loop's interval, with its own bound if that is less.
func describe(loops []*mach.Loop) string {
	var parts []string
	for _, l := range loops {
		text := "not pipelined"
		if l.Pipelined {
			text = fmt.Sprintf("%d cycles", l.Cycles)
			if least := l.Bounds.Least(); least < l.Cycles {
				text += fmt.Sprintf(" (bound %d)", least)
			}
			text += fmt.Sprintf(", %d stages", l.Stages)
		}
		if l.Unroll > 1 {
			text += fmt.Sprintf(", unrolled %d", l.Unroll)
		}
		if l.Copies > 1 {
			text += fmt.Sprintf(", %d copies", l.Copies)
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "; ")
}

func summarise(text *strings.Builder, rows []row, level int) {
	fmt.Fprintf(text, "\nGeometric means over %d kernels at -O%d, in simulated cycles:\n", len(rows), level)
	for _, q := range ratios() {
		mean := corpus.Mean(rows, q.of)
		if mean == 0 || math.IsInf(mean, 0) {
			continue // there is no such peer
		}
		fmt.Fprintf(text, "  %-28s %6.3f\n", q.name, mean)
	}
	fmt.Fprintf(text, "  %-28s %6.1f\n", "call16", corpus.Mean(rows, func(r row) float64 { return float64(r.Call16) }))
	fmt.Fprintf(text, "  %-28s %6.1f\n", "bytes", corpus.Mean(rows, func(r row) float64 { return float64(r.Bytes) }))
	fmt.Fprintf(text, "  %-28s %6.3f\n", "milliseconds to compile", corpus.Mean(rows, func(r row) float64 { return r.compile.Seconds() * 1000 }))

	optimal, loops, behind := 0, 0, ""
	for _, r := range rows {
		for _, l := range r.loops {
			if loops++; l.Optimal {
				optimal++
			}
		}
		if r.tuned.Cycles > 0 && r.Cycles > r.tuned.Cycles+0.005 {
			behind += " " + r.name
		}
	}
	fmt.Fprintf(text, "Loops at their bound, or shown optimal: %d of %d\n", optimal, loops)
	if behind != "" {
		fmt.Fprintf(text, "Behind tuned GCC:%s\n", behind)
	}
	text.WriteString("\n")
}
