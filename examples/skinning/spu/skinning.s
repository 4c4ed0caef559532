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
	                                                  hbrr .L2,.L3
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  brz $88,.L3
.L6:
	                                                  hbrr .L4,.L5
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
.L5:
	                                                  stop 258
.L4:
	                                                  br .L5

	/* _start (dma.Program): 7 cycles a trip, bound 7 (recurrence), 1 stage, 2 registers, 8 bytes
	   loop stats:
	       resmii : 2        (resource constrained)
	       recmii : 7 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 0 inst. (0% use)
	       odd pipe : 2 inst. (100% use) (*)
	           CH[1] BR[1]
	   misc:
	       linear schedule = 7 cycles (for information only) */
	/* kernel */
.L3:
	                                                  rchcnt $80,$ch23            /* +0 */
.L2:
	                                                  brz $80,.L3                 /* +0 */
	/* end of kernel */
	                                                  br .L6
	.size	_start,.-_start

	.align	3
	.type	main,@function
main:
	il $2,-752                                      ; stqd $0,16($1)
	il $4,64                                        ; hbrp
	a $1,$1,$2
	il $5,2
	                                                  hbrp
	sf $2,$2,$1
	                                                  stqd $80,32($1)
	il $80,704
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
	                                                  hbrp
	                                                  stqd $100,352($1)
	                                                  stqd $101,368($1)
	                                                  stqd $102,384($1)
	                                                  stqd $103,400($1)
	                                                  stqd $104,416($1)
	                                                  stqd $112,432($1)
	                                                  stqd $113,448($1)
	                                                  stqd $114,464($1)
	                                                  stqd $115,480($1)
	                                                  hbrp
	                                                  stqd $116,496($1)
	                                                  stqd $117,512($1)
	                                                  stqd $118,528($1)
	                                                  stqd $119,544($1)
	                                                  stqd $120,560($1)
	                                                  stqd $121,576($1)
	                                                  stqd $122,592($1)
	                                                  stqd $123,608($1)
	                                                  stqd $124,624($1)
	                                                  wrch $ch16,$80
	il $80,48
	                                                  wrch $ch17,$3
	                                                  wrch $ch18,$2
	il $2,341                                       ; wrch $ch19,$80
	                                                  wrch $ch20,$81
	                                                  dsync
	                                                  wrch $ch21,$4
	                                                  rdch $80,$ch12
	                                                  wrch $ch22,$5
	                                                  wrch $ch23,$5
	                                                  rdch $3,$ch24
	                                                  lnop
	                                                  wrch $ch22,$80
	                                                  lqd $80,736($1)
	                                                  rotqbyi $82,$80,8
	                                                  rotqbyi $80,$80,12          /* vertexCount */
	ai $3,$82,-1
	clgt $2,$2,$3
	                                                  brnz $2,.L7
	ori $3,$81,0
	                                                  lqd $0,768($1)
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
	                                                  hbr .L8,$0
	                                                  lqd $102,384($1)
	                                                  lqd $103,400($1)
	                                                  lqd $104,416($1)
	                                                  lqd $112,432($1)
	                                                  lqd $113,448($1)
	                                                  lqd $114,464($1)
	                                                  lqd $115,480($1)
	                                                  lqd $116,496($1)
	                                                  lqd $117,512($1)
	                                                  lqd $118,528($1)
	                                                  lqd $119,544($1)
	                                                  lqd $120,560($1)
	                                                  lqd $121,576($1)
	                                                  lqd $122,592($1)
	                                                  lqd $123,608($1)
	                                                  lqd $124,624($1)
	                                                  lqd $1,0($1)
.L8:
	                                                  bi $0
.L7:
	il $2,3                                         ; lqd $3,704($1)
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
	                                                  lqd $82,704($1)
	                                                  lqd $86,720($1)
	                                                  lqd $81,736($1)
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
	ilhu $101,5120                                  ; rdch $8,$ch12
	ai $4,$98,3                                     ; hbrp
	shl $2,$101,$96                                 ; lnop
	rotmai $5,$4,-2                                 ; hbrp
	sfi $3,$96,0
	il $42,16384
	il $43,2                                        ; wrch $ch22,$2
	il $44,8192                                     ; lnop
	il $45,4096                                     ; wrch $ch23,$43
	and $4,$3,$42                                   ; rdch $7,$ch24
	ila $46,mesh.3
	cg $2,$92,$99
	and $6,$3,$44                                   ; wrch $ch22,$8
	and $3,$3,$45                                   ; lnop
	cgti $7,$5,0
	ila $47,mesh.0
	ila $48,mesh.1
	a $9,$102,$4
	a $4,$46,$4
	a $91,$91,$2
	a $92,$92,$99
	a $8,$47,$6
	a $2,$48,$3                                     ; brz $7,.L14

	/* main: 118 cycles a trip, bound 116 (even pipe), 2 stages, 118 registers for 125 values, 968 bytes, 139 cycles to enter and leave
	   loop stats:
	       resmii : 116 (*)  (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 116 inst. (100% use) (*)
	           FX[10] WS[8] SP[75] FI[23]
	       odd pipe : 115 inst. (99% use)
	           SH[55] LS[59] BR[1]
	   misc:
	       linear schedule = 162 cycles (for information only)
	       before rewrites: even pipe 117, odd pipe 114, recurrence 2 */
	/* prolog */
	sf $3,$4,$9                 /* +0 */            ; lqr $50,.LC1
	il $10,704                                      ; lqr $53,.LC2
	ori $14,$4,0                                    ; lqr $52,.LC3
	ori $124,$4,0                                   ; lqr $4,.LC4
	ai $5,$5,1                  /* +0 */            ; lqr $61,.LC5
	ai $6,$3,48                 /* +0 */            ; lqr $58,.LC6
	ai $7,$3,32                 /* +0 */            ; lqr $59,.LC7
	ai $9,$3,16                 /* +0 */            ; lqr $62,.LC8
	a $10,$10,$1                /* +0 */            ; rotqbyi $123,$98,0
	ori $103,$43,0                                  ; rotqbyi $122,$82,0
	ori $104,$80,0              /* vertexCount */   ; rotqbyi $121,$81,0
	ila $56,bones               /* bones */         ; rotqbyi $120,$92,0
	ila $54,66051                                   ; rotqbyi $119,$91,0
	ilh $57,28672                                   ; rotqbyi $118,$85,0
	ilhu $60,30592                                  ; rotqbyi $117,$86,0
	ilhu $51,65504                                  ; rotqbyi $116,$83,0
	ilhu $55,65472                                  ; rotqbyi $115,$84,0
	il $63,2047                                     ; rotqbyi $114,$97,0
	ori $112,$95,0                                  ; rotqbyi $113,$96,0
	/* kernel */
.L16:
	nop                                             ; hbrp                        /* +0 */
	fma $12,$11,$12,$13         /* +1 rows */       ; lqx $11,$14,$3              /* +0 four */
	nop                                             ; hbrp                        /* +0 */
	fma $15,$15,$16,$17         /* +1 rows */       ; lqx $13,$14,$6              /* +0 four */
	fma $19,$18,$19,$20         /* +1 rows */       ; lqx $16,$14,$7              /* +0 four */
	fma $18,$21,$22,$23         /* +1 rows */       ; shufb $21,$24,$25,$4        /* +1 */
	fma $27,$26,$27,$28         /* +1 rows */       ; lqx $24,$14,$9              /* +0 four */
	fma $17,$29,$30,$31         /* +1 rows */       ; shufb $20,$32,$33,$50       /* +1 */
	and $23,$34,$51             /* +1 */            ; lqd $34,0($2)               /* +0 packed */
	fma $12,$35,$36,$12         /* +1 rows */       ; shufb $26,$13,$13,$88       /* +0 influence */
	fma $15,$37,$38,$15         /* +1 rows */       ; shufb $25,$32,$33,$4        /* +1 */
	fma $19,$39,$30,$19         /* +1 rows */       ; shufb $36,$20,$40,$52       /* +1 */
	fma $27,$41,$42,$27         /* +1 rows */       ; shufb $41,$20,$40,$53       /* +1 */
	csflt $32,$23,31            /* +1 */            ; shufb $20,$24,$24,$89       /* +0 influence */
	ai $14,$14,64               /* +0 */            ; shufb $29,$11,$11,$87       /* +0 influence */
	fma $42,$43,$22,$12         /* +1 rows */       ; shufb $43,$11,$11,$89       /* +0 influence */
	fm $30,$41,$44              /* +1 */            ; shufb $40,$16,$16,$87       /* +0 influence */
	cuflt $22,$20,32            /* +0 weight */     ; shufb $23,$16,$16,$54       /* +0 influence */
	cuflt $28,$29,32            /* +0 weight */     ; shufb $37,$25,$45,$53       /* +1 */
	shlhi $39,$46,13            /* +1 */            ; shufb $12,$17,$18,$50       /* +1 */
	cuflt $31,$40,32            /* +0 weight */     ; shufb $35,$15,$27,$50       /* +1 */
	ai $8,$8,32                 /* +0 */            ; shufb $33,$16,$16,$89       /* +0 influence */
	fma $64,$37,$32,$30         /* +1 */            ; shufb $65,$19,$42,$50       /* +1 */
	cuflt $30,$43,32            /* +0 weight */     ; shufb $66,$12,$47,$53       /* +1 */
	csflt $67,$48,31            /* +1 */            ; shufb $18,$17,$18,$4        /* +1 */
	cuflt $38,$33,32            /* +0 weight */     ; shufb $17,$15,$27,$4        /* +1 */
	and $48,$34,$55             /* +0 */            ; shufb $68,$16,$16,$88       /* +0 influence */
	cuflt $69,$23,32            /* +0 weight */     ; shufb $70,$13,$13,$54       /* +0 influence */
	ai $5,$5,-1                 /* +1 */            ; shufb $71,$65,$35,$53       /* +1 */
	fm $15,$66,$44              /* +1 */            ; shufb $42,$19,$42,$4        /* +1 */
	ai $2,$2,16                 /* +0 */            ; shufb $45,$25,$45,$52       /* +1 */
	cuflt $72,$70,32            /* +0 weight */     ; shufb $25,$18,$21,$53       /* +1 */
	shli $73,$34,21             /* +0 */            ; shufb $74,$11,$11,$88       /* +0 influence */
	fm $16,$71,$44              /* +1 */            ; shufb $44,$12,$47,$52       /* +1 */
	fma $47,$36,$67,$64         /* +1 */            ; shufb $11,$11,$11,$54       /* +0 influence */
	fma $12,$25,$32,$15         /* +1 */            ; shufb $64,$13,$13,$87       /* +0 influence */
	cuflt $19,$74,32            /* +0 weight */     ; shufb $75,$42,$17,$53       /* +1 */
	cuflt $27,$26,32            /* +0 weight */     ; shufb $18,$18,$21,$52       /* +1 */
	cuflt $76,$11,32            /* +0 weight */     ; lqx $15,$94,$68             /* +0 row */
	shlhi $21,$49,13            /* +1 */            ; lqx $77,$56,$11             /* +0 row */
	fm $78,$47,$47              /* +1 */            ; lqx $79,$56,$23             /* +0 row */
	fma $32,$75,$32,$16         /* +1 */            ; shufb $80,$24,$24,$54       /* +0 influence */
	fma $81,$44,$67,$12         /* +1 */            ; lqx $12,$56,$70             /* +0 row */
	cuflt $16,$68,32            /* +0 weight */     ; shufb $65,$65,$35,$52       /* +1 */
	rotmahi $35,$46,-3          /* +1 */            ; shufb $46,$13,$13,$89       /* +0 influence */
	fm $13,$77,$76              /* +0 rows */       ; lqx $77,$56,$68             /* +0 row */
	fm $79,$79,$69              /* +0 rows */       ; lqx $82,$93,$70             /* +0 row */
	fma $67,$65,$67,$32         /* +1 */            ; lqx $32,$56,$29             /* +0 row */
	fma $78,$81,$81,$78         /* +1 */            ; lqx $83,$56,$40             /* +0 row */
	fm $12,$12,$72              /* +0 rows */       ; lqx $84,$93,$23             /* +0 row */
	cuflt $85,$64,32            /* +0 weight */     ; lqx $86,$56,$64             /* +0 row */
	cuflt $91,$80,32            /* +0 weight */     ; shufb $17,$42,$17,$52       /* +1 */
	andc $42,$35,$57            /* +1 */            ; lqx $35,$93,$80             /* +0 row */
	fma $32,$32,$28,$13         /* +0 rows */       ; lqx $13,$56,$74             /* +0 row */
	fma $79,$83,$31,$79         /* +0 rows */       ; shufb $83,$42,$39,$58       /* +1 */
	fma $78,$67,$67,$78         /* +1 n */          ; lqx $92,$56,$43             /* +0 row */
	fm $84,$84,$69              /* +0 rows */       ; lqx $95,$93,$40             /* +0 row */
	fma $12,$86,$85,$12         /* +0 rows */       ; lqx $68,$93,$68             /* +0 row */
	fm $86,$35,$91              /* +0 rows */       ; lqx $35,$56,$26             /* +0 row */
	fma $32,$13,$19,$32         /* +0 rows */       ; shufb $13,$42,$39,$59       /* +1 */
	cuflt $42,$46,32            /* +0 weight */     ; lqx $96,$56,$33             /* +0 row */
	rotmahi $49,$49,-3          /* +1 */            ; hbrr .L15,.L16              /* +0 */
	fma $84,$95,$31,$84         /* +0 rows */       ; lqx $39,$94,$43             /* +0 row */
	fma $77,$77,$16,$79         /* +0 rows */       ; shufb $79,$24,$24,$87       /* +0 influence */
	fm $83,$83,$60              /* +1 */            ; lqx $95,$93,$11             /* +0 row */
	fma $32,$92,$30,$32         /* +0 rows */       ; lqx $92,$93,$33             /* +0 row */
	fma $35,$35,$27,$12         /* +0 rows */       ; lqx $97,$56,$46             /* +0 row */
	fm $82,$82,$72              /* +0 rows */       ; frsqest $98,$78             /* +1 */
	fma $68,$68,$16,$84         /* +0 rows */       ; lqd $84,-32($8)             /* +0 first */
	fma $77,$96,$38,$77         /* +0 rows */       ; lqd $96,-16($8)             /* +0 second */
	cuflt $12,$79,32            /* +0 weight */     ; lqx $99,$93,$64             /* +0 row */
	fi $78,$78,$98              /* +1 n */          ; shufb $98,$24,$24,$88       /* +0 influence */
	andc $24,$49,$57            /* +1 */            ; lqx $100,$94,$29            /* +0 row */
	fma $49,$71,$83,$17         /* +1 p */          ; lqx $17,$94,$11             /* +0 row */
	fm $13,$13,$60              /* +1 */            ; lqx $71,$93,$74             /* +0 row */
	fma $97,$97,$42,$35         /* +0 rows */       ; shufb $21,$24,$21,$58       /* +1 */
	fma $35,$99,$85,$82         /* +0 rows */       ; lqx $82,$93,$26             /* +0 row */
	fma $45,$41,$83,$45         /* +1 p */          ; lqx $99,$56,$79             /* +0 row */
	fm $67,$67,$78              /* +1 n */          ; lqx $41,$94,$46             /* +0 row */
	fm $47,$47,$78              /* +1 */            ; lqx $101,$94,$40            /* +0 row */
	fm $78,$81,$78              /* +1 */            ; lqx $11,$94,$79             /* +0 row */
	fma $24,$92,$38,$68         /* +0 rows */       ; shufb $40,$77,$97,$50       /* +0 */
	fma $68,$82,$27,$35         /* +0 rows */       ; lqx $81,$93,$46             /* +0 row */
	fma $46,$66,$83,$18         /* +1 p */          ; lqx $66,$94,$80             /* +0 row */
	fma $82,$37,$13,$45         /* +1 p */          ; lqx $18,$94,$74             /* +0 row */
	cflts $47,$47,31            /* +1 */            ; lqx $37,$94,$33             /* +0 row */
	cflts $33,$78,31            /* +1 */            ; lqx $74,$56,$80             /* +0 row */
	shli $34,$34,10             /* +0 */            ; lqx $35,$94,$98             /* +0 row */
	fma $75,$75,$13,$49         /* +1 p */          ; lqx $78,$93,$79             /* +0 row */
	fma $49,$25,$13,$46         /* +1 p */          ; lqx $79,$56,$98             /* +0 row */
	fm $21,$21,$60              /* +1 */            ; lqx $26,$94,$26             /* +0 row */
	cflts $13,$67,31            /* +1 */            ; shufb $45,$77,$97,$4        /* +0 */
	rotmai $47,$47,-21          /* +1 */            ; lqx $67,$93,$29             /* +0 row */
	rotmai $33,$33,-10          /* +1 */            ; shufb $46,$84,$96,$61       /* +0 */
	fma $25,$81,$42,$68         /* +0 rows */       ; lqx $29,$93,$43             /* +0 row */
	fm $68,$74,$91              /* +0 rows */       ; lqx $74,$93,$98             /* +0 row */
	fma $77,$44,$21,$49         /* +1 p */          ; lqx $80,$56,$20             /* +0 row */
	fma $81,$36,$21,$82         /* +1 p */          ; shufb $49,$84,$96,$62       /* +0 */
	fma $65,$65,$21,$75         /* +1 p */          ; lqx $21,$93,$20             /* +0 row */
	selb $13,$13,$33,$90        /* +1 */            ; lqx $43,$94,$20             /* +0 row */
	cuflt $36,$98,32            /* +0 weight */     ; lqx $20,$94,$23             /* +0 row */
	csflt $44,$73,31            /* +0 */            ; lqx $23,$94,$70             /* +0 row */
	selb $33,$13,$47,$63        /* +1 packed */     ; shufb $47,$24,$25,$50       /* +0 */
	fm $13,$66,$91              /* +0 rows */       ; shufb $66,$81,$77,$50       /* +1 */
	fma $68,$99,$12,$68         /* +0 rows */       ; shufb $70,$65,$33,$50       /* +1 */
	fm $73,$95,$76              /* +0 rows */       ; shufb $75,$81,$77,$4        /* +1 */
	fm $20,$20,$69              /* +0 rows */       ; shufb $33,$65,$33,$4        /* +1 */
	fm $65,$17,$76              /* +0 rows */       ; lqx $64,$94,$64             /* +0 row */
	fma $69,$78,$12,$86         /* +0 rows */       ; shufb $76,$66,$70,$52       /* +1 */
	fm $72,$23,$72              /* +0 rows */       ; shufb $23,$66,$70,$53       /* +1 */
	fma $66,$79,$36,$68         /* +0 rows */       ; shufb $68,$75,$33,$52       /* +1 */
	fma $67,$67,$28,$73         /* +0 rows */       ; shufb $33,$75,$33,$53       /* +1 */
	fma $17,$101,$31,$20        /* +0 rows */       ; stqd $76,-32($10)           /* +1 */
	fma $20,$100,$28,$65        /* +0 rows */       ; stqd $23,-64($10)           /* +1 */
	fma $23,$74,$36,$69         /* +0 rows */       ; stqd $68,-16($10)           /* +1 */
	fma $28,$64,$85,$72         /* +0 rows */       ; stqd $33,-48($10)           /* +1 */
	fma $33,$80,$22,$66         /* +0 rows */       ; shlqbyi $10,$14,0           /* +0 */
	fma $31,$71,$19,$67         /* +0 rows */       ; .L15: brnz $5,.L16                /* +1 */
	/* end of kernel */
	nop                                             ; hbrr .L17,dma.move
	ori $96,$113,0                                  ; rotqbyi $82,$122,0
	ori $98,$123,0                                  ; rotqbyi $81,$121,0
	ori $80,$104,0              /* vertexCount */   ; rotqbyi $92,$120,0
	ori $95,$112,0                                  ; rotqbyi $91,$119,0
	ori $97,$114,0                                  ; rotqbyi $85,$118,0
	ori $84,$115,0                                  ; rotqbyi $86,$117,0
	ori $83,$116,0                                  ; lnop
.L19:
	ai $8,$96,26                                    ; rotqbyi $6,$82,0
	shli $96,$98,4                                  ; rotqbyi $5,$81,0
	il $3,32                                        ; rotqbyi $4,$124,0
	ori $7,$96,0                                    ; .L17: brsl $0,dma.move
	cg $2,$82,$96                                   ; hbrp
	cgt $3,$80,$95                                  ; lnop
	a $81,$81,$2                                    ; hbrp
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
	                                                  lqd $0,768($1)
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
	                                                  hbr .L18,$0
	                                                  lqd $102,384($1)
	                                                  lqd $103,400($1)
	                                                  lqd $104,416($1)
	                                                  lqd $112,432($1)
	                                                  lqd $113,448($1)
	                                                  lqd $114,464($1)
	                                                  lqd $115,480($1)
	                                                  lqd $116,496($1)
	                                                  lqd $117,512($1)
	                                                  lqd $118,528($1)
	                                                  lqd $119,544($1)
	                                                  lqd $120,560($1)
	                                                  lqd $121,576($1)
	                                                  lqd $122,592($1)
	                                                  lqd $123,608($1)
	                                                  lqd $124,624($1)
	                                                  lqd $1,0($1)
.L18:
	                                                  bi $0
.L14:
	ori $103,$43,0                                  ; rotqbyi $124,$4,0
	                                                  br .L19
	.size	main,.-main

	.align	3
	.type	dma.move,@function
dma.move:
	cgti $13,$7,0                                   ; biz $13,$0
	ilhu $2,32768
	il $9,16384

	/* dma.move/commands (dma.Run): 39 cycles a trip, not pipelined (it holds a dsync), 14 registers, 116 bytes */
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
	.long	0x00010203,0x04050607,0x10111213,0x14151617
.LC3:
	.long	0x08090a0b,0x0c0d0e0f,0x18191a1b,0x1c1d1e1f
.LC4:
	.long	0x04050607,0x14151617,0x0c0d0e0f,0x1c1d1e1f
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
