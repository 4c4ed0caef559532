package spagen

import "io"

// Run is Main without the process around it.
func (m *Module) Run(args []string, stdout, stderr io.Writer) int { return m.run(args, stdout, stderr) }
