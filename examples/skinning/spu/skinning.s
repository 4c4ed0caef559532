	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	_start
	.type	_start,@function
_start:
	                                                  hbrr .L1,main
	ila $81,__stack
	                                                  lqr $80,.LC0
	ila $82,_end
	                                                  fsmbi $88,0
	ila $83,66051
	sf $84,$82,$81                                  ; shufb $85,$84,$84,$83
	                                                  stqd $88,0($81)
	                                                  shufb $86,$81,$85,$80
	ai $87,$86,-32                                  ; stqd $86,-32($81)
	ori $1,$87,0                                    ; .L1: brsl $0,main
	                                                  wrch $ch23,$88
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  rchcnt $88,$ch23
	                                                  brz $88,.L2
.L6:
	                                                  hbrr .L3,.L4
	il $2,-1
	                                                  rdch $4,$ch24
	il $5,2
	                                                  wrch $ch22,$2
	                                                  wrch $ch23,$5
	                                                  lnop
	                                                  lnop
	                                                  rdch $6,$ch24
	                                                  dsync
	                                                  wrch $ch28,$3

	/* _start (dma.Program): 2 cycles a trip, not pipelined (it holds a stop), 0 registers, 8 bytes */
	/* kernel */
.L4:
	                                                  stop 258
.L3:
	                                                  br .L4

	/* _start (dma.Program): 20 cycles a trip, bound 7 (recurrence), not pipelined (it seldom runs a second trip), 2 registers, 40 bytes, 1 trip made outside it
	   loop stats:
	       resmii : 2        (resource constrained)
	       recmii : 7 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 0 inst. (0% use)
	       odd pipe : 2 inst. (100% use) (*)
	           CH[1] BR[1] */
	/* kernel */
.L2:
	                                                  rchcnt $80,$ch23
	                                                  hbrr .L5,.L2
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  brnz $80,.L6
.L5:
	                                                  br .L2
	.size	_start,.-_start

	.align	3
	.type	main,@function
main:
	il $2,-576                                      ; stqd $0,16($1)
	il $4,64                                        ; hbrp
	a $1,$1,$2
	il $5,2
	                                                  hbrp
	sf $2,$2,$1
	                                                  stqd $80,32($1)
	il $80,528
	                                                  stqd $81,48($1)
	il $81,1
	                                                  stqd $2,0($1)
	a $80,$80,$1                /* job */
	                                                  rotqbyi $2,$3,4
	                                                  stqd $82,64($1)
	                                                  stqd $83,80($1)
	                                                  stqd $84,96($1)
	                                                  stqd $85,112($1)
	                                                  stqd $86,128($1)
	                                                  stqd $87,144($1)
	                                                  stqd $88,160($1)
	                                                  stqd $89,176($1)
	                                                  stqd $90,192($1)
	                                                  hbrp
	                                                  stqd $91,208($1)
	                                                  stqd $92,224($1)
	                                                  stqd $93,240($1)
	                                                  stqd $94,256($1)
	                                                  stqd $95,272($1)
	                                                  stqd $96,288($1)
	                                                  stqd $97,304($1)
	                                                  stqd $98,320($1)
	                                                  stqd $99,336($1)
	                                                  stqd $100,352($1)
	                                                  stqd $101,368($1)
	                                                  stqd $102,384($1)
	                                                  stqd $103,400($1)
	                                                  stqd $104,416($1)
	                                                  stqd $109,432($1)
	                                                  stqd $110,448($1)
	                                                  wrch $ch16,$80
	il $80,48                                       ; wrch $ch17,$3
	                                                  wrch $ch18,$2
	il $2,341
	                                                  wrch $ch19,$80
	                                                  wrch $ch20,$81
	                                                  dsync
	                                                  wrch $ch21,$4
	                                                  rdch $80,$ch12
	                                                  wrch $ch22,$5
	                                                  wrch $ch23,$5
	                                                  rdch $3,$ch24
	                                                  lnop
	                                                  wrch $ch22,$80
	                                                  lqd $80,560($1)
	                                                  rotqbyi $82,$80,8
	                                                  rotqbyi $80,$80,12          /* vertexCount */
	ai $3,$82,-1
	clgt $2,$2,$3                                   ; brnz $2,.L7
	ori $3,$81,0                                    ; lqd $0,592($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	                                                  lqd $87,144($1)
	                                                  lqd $88,160($1)
	                                                  lqd $89,176($1)
	                                                  lqd $90,192($1)
	                                                  hbr .L8,$0
	                                                  lqd $91,208($1)
	                                                  lqd $92,224($1)
	                                                  lqd $93,240($1)
	                                                  lqd $94,256($1)
	                                                  lqd $95,272($1)
	                                                  lqd $96,288($1)
	                                                  lqd $97,304($1)
	                                                  lqd $98,320($1)
	                                                  lqd $99,336($1)
	                                                  lqd $100,352($1)
	                                                  lqd $101,368($1)
	                                                  lqd $102,384($1)
	                                                  lqd $103,400($1)
	                                                  lqd $104,416($1)
	                                                  lqd $109,432($1)
	                                                  lqd $110,448($1)
	                                                  lqd $1,0($1)
.L8:
	                                                  bi $0
.L7:
	il $2,3                                         ; lqd $3,528($1)
	mpyui $7,$82,3
	mpyh $2,$82,$2
	ila $8,bones                /* bones */
	cgti $9,$80,0
	                                                  wrch $ch16,$8
	                                                  rotqbyi $10,$3,4
	                                                  wrch $ch17,$3
	a $2,$2,$7
	                                                  wrch $ch18,$10
	shli $2,$2,4
	                                                  wrch $ch19,$2
	                                                  wrch $ch20,$81
	                                                  dsync
	                                                  wrch $ch21,$4
	                                                  rdch $81,$ch12
	                                                  wrch $ch22,$5
	                                                  wrch $ch23,$5
	                                                  rdch $82,$ch24
	                                                  lnop
	                                                  wrch $ch22,$81
	                                                  lqd $82,528($1)
	                                                  lqd $86,544($1)
	                                                  lqd $81,560($1)
	                                                  hbrr .L9,dma.move
	                                                  rotqbyi $84,$82,8
	                                                  rotqbyi $83,$82,12
	                                                  rotqbyi $85,$86,4
	                                                  rotqbyi $91,$86,8
	                                                  rotqbyi $92,$86,12
	                                                  rotqbyi $82,$81,4
	                                                  brz $9,.L10
	il $11,1024
	                                                  rotqbyi $6,$83,0
	il $89,26
	                                                  rotqbyi $5,$84,0
	cgt $2,$80,$11
	                                                  rotqbyi $3,$4,0
	ila $12,mesh.0
	                                                  rotqbyi $8,$89,0
	selb $87,$80,$11,$2
	ori $4,$12,0
	shli $88,$87,3
	ori $7,$88,0                                    ; .L9: brsl $0,dma.move
	cg $2,$83,$88                                   ; rotqbyi $8,$89,0
	a $83,$83,$88                                   ; rotqbyi $6,$85,0
	shli $88,$87,2                                  ; rotqbyi $5,$86,0
	ila $14,mesh.1
	a $84,$84,$2
	il $3,64                                        ; rotqbyi $4,$14,0
	ori $7,$88,0                                    ; brsl $0,dma.move
	shli $93,$87,4                                  ; rotqbyi $8,$89,0
	cg $2,$85,$88                                   ; rotqbyi $6,$92,0
	ila $16,mesh.2                                  ; rotqbyi $5,$91,0
	a $85,$85,$88
	a $86,$86,$2
	                                                  rotqbyi $7,$93,0
	il $3,64
	                                                  rotqbyi $4,$16,0
	                                                  brsl $0,dma.move
	cg $94,$92,$93                                  ; fsmbi $95,0
	ilhu $87,1029                                   ; fsmbi $96,0
	ilhu $88,2057
	ilhu $89,3085
	ilhu $90,63
	ila $29,bones               /* bones */
	a $91,$91,$94
	a $92,$92,$93
	ai $93,$29,16
	ai $94,$29,32
	iohl $87,1543
	iohl $88,2571
	iohl $89,3599
	iohl $90,65535
.Lmain.chunks:
	sf $98,$95,$80                                  ; rotqbyi $6,$83,0
	il $36,1024                                     ; rotqbyi $5,$84,0
	xori $97,$96,1                                  ; hbrr .L11,dma.move
	cgt $4,$98,$36                                  ; lnop
	sfi $99,$97,0
	selb $98,$98,$36,$4
	il $37,8192
	a $95,$95,$98
	and $4,$99,$37
	sf $2,$95,$80
	ai $100,$97,26
	cgt $3,$2,$36
	ila $38,mesh.0                                  ; rotqbyi $8,$100,0
	selb $101,$2,$36,$3
	a $4,$38,$4
	shli $102,$101,3
	il $3,64
	ori $7,$102,0                                   ; .L11: brsl $0,dma.move
	                                                  hbrr .L12,dma.move
	cg $4,$83,$102
	                                                  rotqbyi $8,$100,0
	il $39,4096
	                                                  rotqbyi $6,$85,0
	a $83,$83,$102
	                                                  rotqbyi $5,$86,0
	shli $102,$101,2
	and $2,$99,$39
	ila $40,mesh.1
	a $84,$84,$4
	a $4,$40,$2
	                                                  rotqbyi $7,$102,0
	il $3,64
.L12:
	                                                  brsl $0,dma.move
	                                                  hbrr .L13,dma.move
	il $41,16384                                    ; rotqbyi $8,$100,0
	cg $4,$85,$102                                  ; rotqbyi $6,$92,0
	and $2,$99,$41                                  ; rotqbyi $5,$91,0
	shli $99,$101,4
	a $85,$85,$102
	ila $102,mesh.2
	a $86,$86,$4
	a $4,$102,$2                                    ; rotqbyi $7,$99,0
	il $3,64                                        ; .L13: brsl $0,dma.move
	ilhu $100,5120                                  ; rdch $8,$ch12
	ai $3,$98,3                                     ; hbrp
	shl $2,$100,$96                                 ; lnop
	rotmai $6,$3,-2                                 ; hbrp
	sfi $4,$96,0
	il $101,8192
	il $42,2                                        ; wrch $ch22,$2
	il $43,4096                                     ; lnop
	il $44,16384                                    ; wrch $ch23,$42
	cg $3,$92,$99                                   ; rdch $7,$ch24
	and $2,$4,$101
	and $5,$4,$43
	and $4,$4,$44                                   ; wrch $ch22,$8
	cgti $7,$6,0                                    ; lnop
	a $92,$92,$99
	ila $99,mesh.0
	ila $45,mesh.1
	ila $46,mesh.3
	a $91,$91,$3
	a $8,$99,$2
	a $2,$45,$5
	a $3,$102,$4
	a $4,$46,$4                                     ; brz $7,.L14
	il $5,528                                       ; lqr $58,.LC1

	/* main: 117 cycles a trip, bound 117 (both pipes), 2 stages, 107 registers for 111 values, 944 bytes, 134 cycles to enter and leave
	   loop stats:
	       resmii : 117 (*)  (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 117 inst. (100% use) (*)
	           FX[11] WS[8] SP[75] FI[23]
	       odd pipe : 117 inst. (100% use) (*)
	           SH[55] LS[59] BR[1] HB[2]
	   misc:
	       linear schedule = 162 cycles (for information only)
	       before rewrites: even pipe 117, odd pipe 114, recurrence 2 */
	/* prolog */
	ai $6,$6,1                  /* +0 */            ; lqr $59,.LC2
	a $5,$5,$1                  /* +0 */            ; lqr $60,.LC3
	ori $103,$42,0                                  ; lqr $62,.LC4
	ori $104,$80,0              /* vertexCount */   ; lqr $63,.LC5
	ori $44,$4,0                                    ; lqr $66,.LC6
	ila $56,66051                                   ; lqr $68,.LC7
	ilh $64,28672                                   ; lqr $65,.LC8
	ilhu $67,30592                                  ; rotqbyi $110,$4,0
	ilhu $57,65504                                  ; rotqbyi $109,$81,0
	ilhu $61,65472
	il $69,2047
	ila $4,bones                /* bones */         ; hbrr .L15,.L16
	/* kernel */
.L16:
	fma $7,$7,$9,$10            /* +1 rows */       ; hbrp                        /* +0 */
	fm $12,$11,$12              /* +1 rows */       ; lqd $10,0($3)               /* +0 four */
	fma $11,$13,$9,$14          /* +1 rows */       ; lqx $13,$93,$15             /* +1 row */
	fma $14,$16,$17,$18         /* +1 rows */       ; lqd $16,16($3)              /* +0 four */
	fma $19,$19,$9,$20          /* +1 rows */       ; lqx $9,$93,$21              /* +1 row */
	fma $18,$22,$23,$24         /* +1 rows */       ; lqx $15,$94,$15             /* +1 row */
	fma $20,$25,$26,$27         /* +1 rows */       ; lqx $22,$4,$21              /* +1 row */
	fma $12,$28,$23,$12         /* +1 rows */       ; shufb $24,$10,$10,$56       /* +0 influence */
	fm $30,$29,$30              /* +1 rows */       ; lqx $23,$94,$31             /* +1 row */
	fma $7,$32,$33,$7           /* +1 rows */       ; hbrp                        /* +0 */
	fma $32,$34,$35,$36         /* +1 rows */       ; lqd $36,-16($8)             /* +1 second */
	and $34,$37,$57             /* +1 */            ; shufb $25,$16,$16,$56       /* +0 influence */
	fma $20,$22,$38,$20         /* +1 rows */       ; lqx $39,$94,$39             /* +1 row */
	fma $14,$40,$41,$14         /* +1 rows */       ; lqd $37,48($3)              /* +0 four */
	fma $30,$13,$42,$30         /* +1 rows */       ; lqx $13,$93,$31             /* +1 row */
	fma $43,$15,$42,$43         /* +1 rows */       ; lqx $21,$94,$21             /* +1 row */
	cuflt $40,$24,32            /* +0 weight */     ; lqx $15,$4,$24              /* +0 row */
	csflt $34,$34,31            /* +1 */            ; shufb $29,$10,$10,$87       /* +0 influence */
	ai $44,$44,64               /* +0 */            ; shufb $22,$32,$7,$58        /* +1 */
	fma $12,$45,$17,$12         /* +1 rows */       ; shufb $28,$14,$20,$59       /* +1 */
	fma $30,$13,$26,$30         /* +1 rows */       ; lqx $13,$93,$24             /* +0 row */
	fma $43,$23,$26,$43         /* +1 rows */       ; shufb $14,$14,$20,$58       /* +1 */
	fma $11,$46,$33,$11         /* +1 rows */       ; lqx $23,$93,$25             /* +0 row */
	fma $39,$39,$17,$18         /* +1 rows */       ; shufb $32,$32,$7,$59        /* +1 */
	fma $33,$47,$33,$19         /* +1 rows */       ; lqx $7,$93,$29              /* +0 row */
	fma $12,$48,$41,$12         /* +1 rows */       ; shufb $19,$22,$14,$60       /* +1 */
	fma $30,$9,$38,$30          /* +1 rows */       ; shufb $45,$16,$16,$87       /* +0 influence */
	fm $47,$13,$40              /* +0 rows */       ; shufb $31,$37,$37,$56       /* +0 influence */
	fma $13,$49,$35,$50         /* +1 rows */       ; shufb $48,$32,$28,$60       /* +1 */
	fm $46,$19,$51              /* +1 */            ; shufb $49,$10,$10,$89       /* +0 influence */
	fma $39,$52,$41,$39         /* +1 rows */       ; lqx $24,$94,$24             /* +0 row */
	fma $43,$21,$38,$43         /* +1 rows */       ; shufb $9,$53,$33,$58        /* +1 */
	cuflt $21,$29,32            /* +0 weight */     ; shufb $41,$12,$30,$58       /* +1 */
	cuflt $35,$49,32            /* +0 weight */     ; shufb $17,$53,$33,$59       /* +1 */
	and $33,$54,$61             /* +1 */            ; shufb $54,$12,$30,$59       /* +1 */
	fma $30,$48,$34,$46         /* +1 */            ; shufb $12,$13,$11,$58       /* +1 */
	fm $24,$24,$40              /* +0 rows */       ; shufb $42,$9,$41,$60        /* +1 */
	csflt $18,$33,31            /* +1 */            ; shufb $26,$39,$43,$58       /* +1 */
	ai $3,$3,64                 /* +0 */            ; shufb $11,$13,$11,$59       /* +1 */
	fma $13,$7,$21,$47          /* +0 rows */       ; shufb $39,$39,$43,$59       /* +1 */
	fm $33,$42,$51              /* +1 */            ; shufb $46,$22,$14,$62       /* +1 */
	cuflt $14,$25,32            /* +0 weight */     ; shufb $22,$12,$26,$60       /* +1 */
	cuflt $20,$45,32            /* +0 weight */     ; shufb $38,$17,$54,$60       /* +1 */
	ai $8,$8,32                 /* +0 */            ; shufb $52,$16,$16,$89       /* +0 influence */
	fma $27,$46,$18,$30         /* +1 */            ; shufb $41,$9,$41,$62        /* +1 */
	fm $7,$22,$51               /* +1 */            ; shufb $47,$55,$36,$63       /* +1 */
	fma $43,$38,$34,$33         /* +1 */            ; shufb $9,$16,$16,$88        /* +0 influence */
	cuflt $30,$31,32            /* +0 weight */     ; shufb $16,$11,$39,$60       /* +1 */
	cuflt $33,$52,32            /* +0 weight */     ; lqd $51,-32($3)             /* +0 four */
	rotmahi $50,$47,-3          /* +1 */            ; shufb $26,$12,$26,$62       /* +1 */
	fm $12,$27,$27              /* +1 */            ; shufb $10,$10,$10,$88       /* +0 influence */
	fm $70,$23,$14              /* +0 rows */       ; lqx $23,$4,$25              /* +0 row */
	fma $34,$16,$34,$7          /* +1 */            ; lqx $7,$4,$9                /* +0 row */
	fma $53,$41,$18,$43         /* +1 */            ; lqx $43,$4,$29              /* +0 row */
	shlhi $71,$47,13            /* +1 */            ; lqx $72,$93,$45             /* +0 row */
	cuflt $73,$10,32            /* +0 weight */     ; lqx $47,$93,$52             /* +0 row */
	andc $50,$50,$64            /* +1 */            ; shufb $74,$51,$51,$56       /* +0 influence */
	fm $40,$15,$40              /* +0 rows */       ; shufb $36,$55,$36,$65       /* +1 */
	fma $15,$26,$18,$34         /* +1 */            ; shufb $34,$50,$71,$66       /* +1 */
	fma $55,$53,$53,$12         /* +1 */            ; shufb $18,$51,$51,$87       /* +0 influence */
	cuflt $12,$74,32            /* +0 weight */     ; lqx $75,$94,$31             /* +0 row */
	shlhi $76,$36,13            /* +1 */            ; lqx $77,$93,$10             /* +0 row */
	rotmahi $36,$36,-3          /* +1 */            ; lqx $25,$94,$25             /* +0 row */
	fma $40,$43,$21,$40         /* +0 rows */       ; lqx $78,$4,$10              /* +0 row */
	fm $79,$34,$67              /* +1 x */          ; lqx $34,$94,$29             /* +0 row */
	fma $55,$15,$15,$55         /* +1 */            ; lqx $80,$4,$31              /* +0 row */
	fm $43,$75,$30              /* +0 rows */       ; lqx $29,$94,$74             /* +0 row */
	andc $75,$36,$64            /* +1 */            ; shufb $50,$50,$71,$68       /* +1 */
	fma $71,$77,$73,$13         /* +0 rows */       ; shufb $54,$17,$54,$62       /* +1 */
	fma $36,$78,$73,$40         /* +0 rows */       ; shufb $32,$32,$28,$62       /* +1 */
	fma $77,$34,$21,$24         /* +0 rows */       ; shufb $11,$11,$39,$62       /* +1 */
	fm $17,$25,$14              /* +0 rows */       ; frsqest $13,$55             /* +1 */
	fm $39,$50,$67              /* +1 y */          ; shufb $21,$75,$76,$66       /* +1 */
	fma $24,$42,$79,$54         /* +1 p */          ; lqx $50,$94,$10             /* +0 row */
	fma $19,$19,$79,$32         /* +1 p */          ; lqx $34,$4,$49              /* +0 row */
	fi $10,$55,$13              /* +1 */            ; lqx $32,$4,$52              /* +0 row */
	ai $2,$2,16                 /* +0 */            ; lqx $25,$93,$49             /* +0 row */
	fma $13,$22,$79,$11         /* +1 p */          ; lqx $49,$94,$49             /* +0 row */
	fm $40,$23,$14              /* +0 rows */       ; lqd $54,-16($2)             /* +0 packed */
	fma $11,$38,$39,$24         /* +1 p */          ; shufb $23,$51,$51,$89       /* +0 influence */
	fm $22,$21,$67              /* +1 z */          ; lqx $21,$4,$45              /* +0 row */
	fma $24,$48,$39,$19         /* +1 p */          ; lqd $55,-32($8)             /* +0 first */
	fm $14,$53,$10              /* +1 */            ; lqx $53,$4,$74              /* +0 row */
	fm $28,$27,$10              /* +1 */            ; lqx $48,$93,$23             /* +0 row */
	fm $15,$15,$10              /* +1 n */          ; lqx $19,$93,$9              /* +0 row */
	fma $42,$16,$39,$13         /* +1 p */          ; shufb $39,$51,$51,$88       /* +0 influence */
	fma $10,$21,$20,$40         /* +0 rows */       ; lqx $13,$94,$9              /* +0 row */
	fma $27,$41,$22,$11         /* +1 p */          ; lqx $51,$94,$45             /* +0 row */
	cflts $14,$14,31            /* +1 */            ; lqx $40,$4,$23              /* +0 row */
	cflts $28,$28,31            /* +1 */            ; shufb $21,$37,$37,$89       /* +0 influence */
	cflts $38,$15,31            /* +1 */            ; lqx $16,$4,$39              /* +0 row */
	cuflt $41,$23,32            /* +0 weight */     ; lqx $45,$93,$39             /* +0 row */
	shli $75,$54,21             /* +0 */            ; lqx $11,$93,$74             /* +0 row */
	fma $74,$46,$22,$24         /* +1 p */          ; lqx $46,$94,$52             /* +0 row */
	fm $24,$29,$12              /* +0 rows */       ; lqx $76,$4,$18              /* +0 row */
	rotmai $52,$14,-10          /* +1 */            ; lqx $29,$93,$31             /* +0 row */
	rotmai $78,$28,-21          /* +1 */            ; lqx $28,$93,$18             /* +0 row */
	fma $26,$26,$22,$42         /* +1 p */          ; lqx $22,$94,$18             /* +0 row */
	fma $14,$51,$20,$17         /* +0 rows */       ; shufb $15,$37,$37,$87       /* +0 influence */
	selb $42,$38,$52,$90        /* +1 */            ; shufb $17,$74,$27,$59       /* +1 */
	csflt $51,$75,31            /* +0 */            ; shufb $31,$37,$37,$88       /* +0 influence */
	selb $38,$42,$78,$69        /* +1 packed */     ; shufb $27,$74,$27,$58       /* +1 */
	cuflt $42,$15,32            /* +0 weight */     ; lqx $52,$94,$23             /* +0 row */
	cuflt $23,$18,32            /* +0 weight */     ; shufb $18,$26,$38,$59       /* +1 */
	shli $37,$54,10             /* +0 */            ; shufb $38,$26,$38,$58       /* +1 */
	fm $74,$53,$12              /* +0 rows */       ; lqx $75,$4,$15              /* +0 row */
	fma $53,$25,$35,$71         /* +0 rows */       ; lqx $25,$4,$31              /* +0 row */
	fm $71,$80,$30              /* +0 rows */       ; shufb $78,$17,$18,$60       /* +1 */
	cuflt $9,$9,32              /* +0 weight */     ; shufb $79,$27,$38,$62       /* +1 */
	cuflt $26,$31,32            /* +0 weight */     ; shufb $80,$27,$38,$60       /* +1 */
	cuflt $38,$21,32            /* +0 weight */     ; shufb $81,$17,$18,$62       /* +1 */
	cuflt $17,$39,32            /* +0 weight */     ; stqd $78,-48($5)            /* +1 */
	ai $6,$6,-1                 /* +1 */            ; stqd $79,-32($5)            /* +1 */
	fma $27,$75,$42,$71         /* +0 rows */       ; stqd $80,-64($5)            /* +1 */
	fma $18,$76,$23,$74         /* +0 rows */       ; stqd $81,-16($5)            /* +1 */
	fma $20,$72,$20,$70         /* +0 rows */       ; shlqbyi $5,$44,0            /* +0 */
	fma $50,$50,$73,$77         /* +0 rows */       ; .L15: brnz $6,.L16                /* +1 */
	/* end of kernel */
	nop                                             ; hbrr .L17,dma.move
	ori $80,$104,0              /* vertexCount */   ; rotqbyi $81,$109,0
.L19:
	ai $8,$96,26                                    ; rotqbyi $6,$82,0
	shli $96,$98,4                                  ; rotqbyi $4,$110,0
	il $3,32
	ori $5,$81,0
	ori $7,$96,0                                    ; .L17: brsl $0,dma.move
	cg $2,$82,$96                                   ; lnop
	cgt $3,$80,$95
	a $81,$81,$2
	a $82,$82,$96                                   ; rotqbyi $96,$97,0
	                                                  brnz $3,.Lmain.chunks
	ilhu $2,15360
	                                                  rdch $3,$ch12
	                                                  wrch $ch22,$2
	                                                  wrch $ch23,$103
	                                                  rdch $2,$ch24
	                                                  lnop
	                                                  lnop
	                                                  wrch $ch22,$3
.L10:
	                                                  lqd $0,592($1)
	il $3,0                                         ; lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	                                                  lqd $87,144($1)
	                                                  lqd $88,160($1)
	                                                  lqd $89,176($1)
	                                                  lqd $90,192($1)
	                                                  hbr .L18,$0
	                                                  lqd $91,208($1)
	                                                  lqd $92,224($1)
	                                                  lqd $93,240($1)
	                                                  lqd $94,256($1)
	                                                  lqd $95,272($1)
	                                                  lqd $96,288($1)
	                                                  lqd $97,304($1)
	                                                  lqd $98,320($1)
	                                                  lqd $99,336($1)
	                                                  lqd $100,352($1)
	                                                  lqd $101,368($1)
	                                                  lqd $102,384($1)
	                                                  lqd $103,400($1)
	                                                  lqd $104,416($1)
	                                                  lqd $109,432($1)
	                                                  lqd $110,448($1)
	                                                  lqd $1,0($1)
.L18:
	                                                  bi $0
.L14:
	ori $103,$42,0
	                                                  rotqbyi $110,$4,0
	                                                  br .L19
	.size	main,.-main

	.align	3
	.type	dma.move,@function
dma.move:
	cgti $13,$7,0                                   ; biz $13,$0
	ilhu $2,32768
	il $9,16384

	/* dma.move/commands (dma.Run): 39 cycles a trip, with no hint for its branch, not pipelined (it holds a dsync), 14 registers, 116 bytes */
	/* kernel */
.Ldma.move.commands:
	clz $10,$7                                      ; wrch $ch16,$4
	ori $11,$4,16                                   ; wrch $ch17,$5
	sfi $12,$10,0                                   ; wrch $ch18,$6
	sfi $13,$11,0
	rotm $14,$2,$12
	and $15,$11,$13
	andi $16,$7,-16
	andi $17,$3,-2
	clgt $18,$15,$14
	clgt $19,$16,$9
	selb $20,$15,$14,$18
	selb $21,$16,$9,$19
	ceqi $22,$20,16
	nop
	selb $10,$20,$21,$22
	cg $23,$6,$10                                   ; wrch $ch19,$10
	sf $7,$10,$7                                    ; wrch $ch20,$8
	a $4,$4,$10                                     ; dsync
	a $5,$5,$23                                     ; wrch $ch21,$3
	a $6,$6,$10                                     ; rotqbyi $3,$17,0
	                                                  brnz $7,.Ldma.move.commands
	/* end of kernel */
	                                                  bi $0
	.size	dma.move,.-dma.move

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x14151617,0x18191a1b,0x1c1d1e1f
.LC1:
	.long	0x00010203,0x10111213,0x08090a0b,0x18191a1b
.LC2:
	.long	0x04050607,0x14151617,0x0c0d0e0f,0x1c1d1e1f
.LC3:
	.long	0x00010203,0x04050607,0x10111213,0x14151617
.LC4:
	.long	0x08090a0b,0x0c0d0e0f,0x18191a1b,0x1c1d1e1f
.LC5:
	.long	0x00010809,0x10111819,0x02030a0b,0x12131a1b
.LC6:
	.long	0x00011011,0x02031213,0x04051415,0x06071617
.LC7:
	.long	0x08091819,0x0a0b1a1b,0x0c0d1c1d,0x0e0f1e1f
.LC8:
	.long	0x04050c0d,0x14151c1d,0x80808080,0x80808080

	.section .bss,"aw",@nobits
	.align	7
	.size	bones,16368
	.type	bones,@object
bones:
	.space	16384
	.size	mesh.0,16384
	.type	mesh.0,@object
mesh.0:
	.space	16384
	.size	mesh.1,8192
	.type	mesh.1,@object
mesh.1:
	.space	8192
	.size	mesh.2,32768
	.type	mesh.2,@object
mesh.2:
	.space	32768
	.size	mesh.3,32768
	.type	mesh.3,@object
mesh.3:
	.space	32768

	.section .spagen_host,"",@progbits
	.align	0
	.byte	0x74,0x68,0x72,0x65,0x61,0x64,0x0a
