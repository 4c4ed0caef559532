package testenv

import (
	"encoding/csv"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

// A Row maps the columns of a table to their text.
type Row map[string]string

// Table returns the rows of a tab-separated file in ../shared, which has a header line.
func Table(t testing.TB, name string) []Row {
	t.Helper()
	file, err := os.Open(Shared(t, name))
	require.NoError(t, err)
	defer func() { require.NoError(t, file.Close()) }()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	records, err := reader.ReadAll()
	require.NoError(t, err)
	require.Greater(t, len(records), 1, "%s has no rows", name)
	rows := make([]Row, len(records)-1)
	for i, record := range records[1:] {
		rows[i] = Row{}
		for j, column := range records[0] {
			rows[i][column] = record[j]
		}
	}
	return rows
}

// Number returns a decimal column.
func (r Row) Number(t testing.TB, column string) float64 {
	t.Helper()
	v, err := strconv.ParseFloat(r[column], 64)
	require.NoError(t, err, column)
	return v
}

// Hex returns a hexadecimal column.
func (r Row) Hex(t testing.TB, column string) uint32 {
	t.Helper()
	v, err := strconv.ParseUint(r[column], 16, 32)
	require.NoError(t, err, column)
	return uint32(v)
}
