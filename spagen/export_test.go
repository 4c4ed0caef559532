package spagen

import "io"

// Run is Main without the process around it.
func (m *Module) Run(args []string, stdout, stderr io.Writer) int { return m.run(args, stdout, stderr) }

// SourceOrder is the twin that the Go bindings carry.
func (m *Module) SourceOrder() ([]byte, error) { return m.sourceOrder() }
