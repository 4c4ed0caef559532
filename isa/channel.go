package isa

import "strings"

// The numbers of the channels, for [Inst.Imm].
const (
	ChRdEventStat     = 0
	ChWrEventMask     = 1
	ChWrEventAck      = 2
	ChRdSigNotify1    = 3
	ChRdSigNotify2    = 4
	ChWrDec           = 7
	ChRdDec           = 8
	ChWrMSSyncReq     = 9
	ChRdEventMask     = 11
	ChRdTagMask       = 12
	ChRdMachStat      = 13
	ChWrSRR0          = 14
	ChRdSRR0          = 15
	ChLSA             = 16
	ChEAH             = 17
	ChEAL             = 18
	ChSize            = 19
	ChTagID           = 20
	ChCmd             = 21
	ChWrTagMask       = 22
	ChWrTagUpdate     = 23
	ChRdTagStat       = 24
	ChRdListStallStat = 25
	ChWrListStallAck  = 26
	ChRdAtomicStat    = 27
	ChWrOutMbox       = 28
	ChRdInMbox        = 29
	ChWrOutIntrMbox   = 30
)

var channelNames = [...]string{
	ChRdEventStat:     "SPU_RdEventStat",
	ChWrEventMask:     "SPU_WrEventMask",
	ChWrEventAck:      "SPU_WrEventAck",
	ChRdSigNotify1:    "SPU_RdSigNotify1",
	ChRdSigNotify2:    "SPU_RdSigNotify2",
	ChWrDec:           "SPU_WrDec",
	ChRdDec:           "SPU_RdDec",
	ChWrMSSyncReq:     "MFC_WrMSSyncReq",
	ChRdEventMask:     "SPU_RdEventMask",
	ChRdTagMask:       "MFC_RdTagMask",
	ChRdMachStat:      "SPU_RdMachStat",
	ChWrSRR0:          "SPU_WrSRR0",
	ChRdSRR0:          "SPU_RdSRR0",
	ChLSA:             "MFC_LSA",
	ChEAH:             "MFC_EAH",
	ChEAL:             "MFC_EAL",
	ChSize:            "MFC_Size",
	ChTagID:           "MFC_TagID",
	ChCmd:             "MFC_Cmd",
	ChWrTagMask:       "MFC_WrTagMask",
	ChWrTagUpdate:     "MFC_WrTagUpdate",
	ChRdTagStat:       "MFC_RdTagStat",
	ChRdListStallStat: "MFC_RdListStallStat",
	ChWrListStallAck:  "MFC_WrListStallAck",
	ChRdAtomicStat:    "MFC_RdAtomicStat",
	ChWrOutMbox:       "SPU_WrOutMbox",
	ChRdInMbox:        "SPU_RdInMbox",
	ChWrOutIntrMbox:   "SPU_WrOutIntrMbox",
}

// LookupChannel finds a channel by its name in GNU as, such as "MFC_Cmd", in either case.
func LookupChannel(name string) (int32, bool) {
	for ch, known := range &channelNames {
		if known != "" && strings.EqualFold(known, name) {
			return int32(ch), true
		}
	}
	return 0, false
}

// ChannelName returns the name of channel ch, or "" if it has none.
func ChannelName(ch int32) string {
	if ch < 0 || int(ch) >= len(channelNames) {
		return ""
	}
	return channelNames[ch]
}

// ChannelGroup returns the same number for channels that count as one under
// [ChannelRetryCycles].
func ChannelGroup(ch int32) int32 {
	if ch <= ChWrEventAck {
		return ChRdEventStat
	}
	return ch
}
