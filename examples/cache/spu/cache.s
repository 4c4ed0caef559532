	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	sum
	.type	sum,@function
sum:
	                                                  hbrp
	cgti $2,$5,0
	                                                  stqd $0,16($1)
	ila $7,cache.data
	                                                  stqd $1,-128($1)
	ai $1,$1,-128
	                                                  hbrp
	                                                  stqd $80,32($1)
	ori $80,$3,0                /* table */         ; stqd $81,48($1)
	                                                  stqd $82,64($1)
	il $82,0                    /* total */
	                                                  stqd $83,80($1)
	                                                  stqd $84,96($1)
	                                                  stqd $85,112($1)
	                                                  rotqbyi $81,$80,4
	                                                  brz $2,.L1
	ila $3,66051
	                                                  lqr $8,.LC0
	                                                  shufb $10,$7,$7,$3
	a $83,$10,$8

	/* sum: 17 cycles a trip, bound 17 (even pipe), 4 stages, 25 registers, 272 bytes, 42 cycles to enter and leave
	   loop stats:
	       resmii : 17 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 17 inst. (100% use) (*)
	           FX[15] WS[2]
	       odd pipe : 13 inst. (76% use)
	           SH[7] LS[4] BR[2]
	   misc:
	       linear schedule = 54 cycles (for information only) */
	/* prolog */
.L5:
	il $3,4                     /* +0 */
	nop                                             ; lqd $12,0($4)               /* +0 */
	il $14,8                    /* +0 */            ; lqr $2,.LC1
	ai $13,$4,4                 /* +0 */            ; lqx $15,$4,$3               /* +0 */
	ai $6,$4,8                  /* +0 */            ; lqx $7,$4,$14               /* +0 */
	il $26,4064
	ila $21,66051
	ila $27,cache.tags                              ; rotqby $16,$12,$4           /* +1 */
	il $24,16383                                    ; lnop
	                                                  rotqby $17,$15,$13          /* +1 */
	ori $15,$26,0
	shli $18,$16,2              /* +1 */
	rotmi $19,$16,-30           /* +1 */
	shli $8,$17,2               /* +1 */
	rotmi $9,$17,-30            /* +1 */
	a $4,$81,$18                /* +1 */
	cg $10,$81,$18              /* +2 */
	a $11,$81,$8                /* +1 */            ; rotqbii $20,$4,6            /* +1 */
	addx $10,$80,$19            /* +2 */            ; shufb $14,$4,$4,$21         /* +2 */
	                                                  rotqbii $25,$11,6           /* +1 */
	                                                  shufb $22,$10,$10,$21       /* +2 */
	                                                  shufb $23,$20,$20,$2        /* +1 */
	and $16,$14,$24             /* +2 */
	ori $28,$14,127             /* +2 */            ; shufb $3,$25,$25,$2         /* +1 */
	a $25,$83,$16               /* +2 */            ; rotqbyi $14,$21,0
	and $17,$23,$26             /* +2 */            ; rotqbyi $16,$27,0
	a $18,$27,$17               /* +2 */            ; lqx $29,$27,$17             /* +2 */
	ori $17,$24,0                                   ; lqd $30,16($18)             /* +2 */
	ceq $19,$29,$28             /* +2 */
	and $12,$25,$19             /* +2 */
	                                                  hbrr .L2,.L3
	ceq $13,$30,$22             /* +2 */
	/* kernel */
.L3:
	and $12,$12,$13             /* +3 */            ; rotqby $13,$7,$6            /* +1 */
	ai $6,$6,4                  /* +1 indices */    ; shufb $18,$11,$11,$14       /* +2 */
	ai $5,$5,-1                 /* +3 n */          ; orx $12,$12                 /* +3 */
	and $3,$3,$15               /* +2 */            ; shlqbyi $19,$10,0           /* +3 */
	cg $10,$81,$8               /* +2 */            ; lqd $7,0($6)                /* +0 */
	shli $8,$13,2               /* +1 */            ; lqx $20,$16,$3              /* +2 */
	and $21,$18,$17             /* +2 */            ; lqd $22,0($12)              /* +3 */
	a $3,$16,$3                 /* +2 */            ; brz $12,.L4                 /* +3 */
	addx $10,$80,$9             /* +2 */            ; shlqbyi $4,$11,0            /* +2 */
	a $11,$81,$8                /* +1 */            ; lqd $3,16($3)               /* +2 */
	ori $9,$18,127              /* +2 */            ; shufb $18,$10,$10,$14       /* +2 */
	a $19,$83,$21               /* +2 */            ; rotqbii $21,$11,6           /* +1 */
	ceq $20,$20,$9              /* +2 */            ; rotqby $22,$22,$12          /* +3 */
	rotmi $9,$13,-30            /* +1 */
	and $12,$19,$20             /* +2 */
	ceq $13,$3,$18              /* +2 */            ; shufb $3,$21,$21,$2         /* +1 */
	a $82,$82,$22               /* +3 total */      ; .L2: brnz $5,.L3                 /* +3 */
	/* end of kernel */
	nop                                             ; br .L1
	/* epilog */
.L4:
	ai $84,$5,1                 /* +0 */            ; rotqbyi $3,$19,0
	ai $85,$6,-12               /* +0 */            ; brsl $0,cache.miss
	ai $5,$84,-1                /* n */             ; lqd $2,0($3)
	ai $4,$85,4                 /* indices */       ; rotqby $2,$2,$3
	a $82,$82,$2                /* total */         ; brnz $5,.L5
.L1:
	ori $3,$82,0                /* total */         ; lqd $0,144($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	ai $1,$1,128                                    ; bi $0
	.size	sum,.-sum

	.align	3
	.type	cache.miss,@function
cache.miss:
	                                                  hbrp
	il $2,16383
	                                                  stqd $0,16($1)
	ila $5,cache.oldest
	                                                  stqd $1,-272($1)
	ai $1,$1,-272
	                                                  hbrp
	ila $7,cache.dirty
	il $8,4064                                      ; stqd $81,48($1)
	ori $81,$4,0                /* low */           ; stqd $82,64($1)
	ila $9,cache.tags                               ; stqd $84,96($1)
	and $6,$81,$2                                   ; stqd $85,112($1)
	ila $4,cache.spare                              ; stqd $80,32($1)
	rotmi $82,$6,-7                                 ; stqd $83,80($1)
	ori $80,$3,0                /* high */          ; stqd $86,128($1)
	ila $3,cache.data
	ai $12,$1,144
	ai $10,$82,13                                   ; lqx $11,$5,$82
	a $83,$5,$82
	il $2,30
	il $13,64
	andi $14,$81,-128
	il $15,128                                      ; rotqby $16,$11,$10
	andi $84,$16,255
	shli $17,$84,14
	a $85,$17,$6
	andi $27,$85,-128
	rotmi $18,$27,-3
	rotmi $19,$27,-14
	roti $20,$27,30
	a $21,$3,$27
	nop                                             ; lqx $22,$7,$18
	andi $23,$19,-4                                 ; lqd $10,0($21)
	and $5,$20,$8                                   ; lqd $11,16($21)
	a $16,$19,$23                                   ; lqd $6,32($21)
	a $17,$9,$5                                     ; lqd $24,48($21)
	shli $25,$16,2                                  ; lqd $26,64($21)
	                                                  orx $5,$22
	                                                  lqd $7,80($21)
	                                                  lqd $18,96($21)
	a $86,$17,$25
	                                                  lqd $8,112($21)
	ceqi $20,$5,0
	selb $19,$4,$12,$20                             ; hbrr .L6,cache.write_back
	                                                  stqd $10,0($19)
	                                                  stqd $11,16($19)
	                                                  stqd $6,32($19)
	                                                  stqd $24,48($19)
	                                                  stqd $26,64($19)
	                                                  stqd $7,80($19)
	                                                  stqd $18,96($19)
	                                                  stqd $8,112($19)
	                                                  wrch $ch16,$21
	                                                  wrch $ch17,$80
	                                                  wrch $ch18,$14
	                                                  wrch $ch19,$15
	                                                  wrch $ch20,$2
	                                                  dsync
	                                                  wrch $ch21,$13
	                                                  lqd $2,16($86)
	                                                  lqd $6,0($86)
	                                                  brz $5,.L7
	ori $3,$27,0                                    ; rotqby $5,$2,$86
	                                                  rotqby $2,$6,$86
	andi $6,$2,-128
.L6:
	                                                  brsl $0,cache.write_back
	ila $3,cache.data
.L7:
	ila $2,cache.misses                             ; lqd $4,0($86)
	ai $28,$84,1                                    ; lqd $5,16($86)
	ori $6,$81,127                                  ; lqd $9,0($83)
	andi $8,$28,3                                   ; cwd $11,0($86)
	ilhu $10,16384                                  ; lqd $7,0($2)
	il $12,2                                        ; cbd $13,0($82)
	a $3,$3,$85                                     ; cwd $14,0($1)
	                                                  shufb $16,$6,$4,$11
	                                                  shufb $17,$80,$5,$11
	                                                  shufb $18,$8,$9,$13
	ai $15,$7,1
	                                                  stqd $16,0($86)
	                                                  shufb $19,$15,$7,$14
	                                                  stqd $17,16($86)
	                                                  stqd $18,0($83)
	                                                  stqd $19,0($2)
	                                                  rdch $20,$ch12
	                                                  wrch $ch22,$10
	                                                  wrch $ch23,$12
	                                                  rdch $21,$ch24
	                                                  lnop
	                                                  wrch $ch22,$20
	                                                  lqd $0,288($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	                                                  lqd $86,128($1)
	ai $1,$1,272
	                                                  bi $0
	.size	cache.miss,.-cache.miss

	.align	3
	.type	cache.write_back,@function
cache.write_back:
	                                                  stqd $0,16($1)
	                                                  stqd $1,-128($1)
	ai $1,$1,-128                                   ; fsmbi $2,0
	                                                  hbrp
	                                                  stqd $80,32($1)
	ori $80,$4,0                /* from */          ; stqd $82,64($1)
	rotmi $4,$3,-3                                  ; stqd $81,48($1)
	ori $82,$6,0                /* low */           ; stqd $83,80($1)
	ila $6,cache.dirty                              ; stqd $84,96($1)
	ori $81,$5,0                /* high */          ; stqd $85,112($1)
	a $12,$6,$4                                     ; hbrp
	                                                  lqd $3,0($12)
	                                                  stqd $2,0($12)
	                                                  orx $14,$3
	                                                  brz $14,.L8

	/* cache.write_back/runs (dma.Load): 74 cycles a trip plus what it calls, not pipelined (it calls a function), 12 registers, 172 bytes, 15 cycles to enter and leave */
	/* kernel */
.L11:
	ceqi $5,$3,0
	clz $7,$3
	xori $8,$5,-1                                   ; gb $9,$8
	il $8,30
	clz $10,$9
	ai $11,$10,-28
	shli $12,$11,2
	shli $13,$11,5                                  ; shlqby $14,$7,$12
	nop
	a $15,$13,$14
	a $83,$2,$15                                    ; shlqbybi $16,$3,$15
	a $4,$80,$83
	a $6,$82,$83
	                                                  shlqbi $84,$16,$15
	xori $2,$84,-1
	ceqi $3,$2,0
	clz $2,$2
	xori $3,$3,-1                                   ; hbrr .L9,dma.move
	                                                  gb $3,$3
	clz $3,$3
	nop
	ai $3,$3,-28
	shli $5,$3,2
	shli $3,$3,5
	                                                  shlqby $2,$2,$5
	ori $5,$81,0                /* high */
	a $85,$3,$2
	il $3,32
	ori $7,$85,0                                    ; .L9: brsl $0,dma.move
	                                                  hbrr .L10,.L11
	a $2,$83,$85
	                                                  shlqbybi $3,$84,$85
	                                                  lnop
	                                                  lnop
	                                                  lnop
	                                                  shlqbi $3,$3,$85
	                                                  orx $4,$3
.L10:
	                                                  brnz $4,.L11
	/* end of kernel */
.L8:
	                                                  lqd $0,144($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $83,80($1)
	                                                  lqd $84,96($1)
	                                                  lqd $85,112($1)
	ai $1,$1,128                                    ; bi $0
	.size	cache.write_back,.-cache.write_back

	.align	3
	.type	dma.move,@function
dma.move:
	cgti $13,$7,0                                   ; biz $13,$0
	ilhu $2,32768
	il $9,16384

	/* dma.move/commands (dma.Load): 39 cycles a trip, with no hint for its branch, not pipelined (it holds a dsync), 14 registers, 116 bytes */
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

	.align	3
	.global	add_pairs
	.type	add_pairs,@function
add_pairs:
	                                                  hbrp
	cgti $2,$5,0
	                                                  stqd $0,16($1)
	                                                  stqd $1,-128($1)
	ai $1,$1,-128                                   ; hbrp
	                                                  stqd $80,32($1)
	ori $80,$3,0                /* table */
	                                                  stqd $81,48($1)
	ila $3,cache.data
	                                                  stqd $82,64($1)
	                                                  stqd $84,80($1)
	                                                  stqd $85,96($1)
	                                                  rotqbyi $81,$80,4
	                                                  brz $2,.L12
	ila $6,66051
	                                                  lqr $7,.LC0
	                                                  hbrp
	                                                  shufb $11,$3,$3,$6
	a $82,$11,$7

	/* add_pairs: 36 cycles a trip, bound 36 (even pipe), 3 stages, 40 registers, 492 bytes, 41 cycles to enter and leave
	   loop stats:
	       resmii : 36 (*)   (resource constrained)
	       recmii : 17       (recurrence constrained)
	   resource usage:
	       even pipe : 36 inst. (100% use) (*)
	           FX[32] WS[4]
	       odd pipe : 35 inst. (97% use)
	           SH[19] LS[11] BR[3] HB[2]
	   misc:
	       linear schedule = 63 cycles (for information only)
	       before rewrites: even pipe 36, odd pipe 33, recurrence 17 */
	/* prolog */
.L20:
	ai $3,$4,4                  /* +0 */            ; lqd $12,0($4)               /* +0 */
	ai $13,$4,4                 /* +0 */            ; lqr $2,.LC1
	il $14,8                    /* +0 */            ; lqd $15,0($3)               /* +0 */
	ai $16,$4,8                 /* +0 */            ; lnop
	ai $7,$4,16                 /* +0 */            ; lqx $19,$4,$14              /* +0 */
	il $32,4064                                     ; lqx $17,$3,$14              /* +0 */
	ai $18,$16,4                /* +0 */            ; rotqby $20,$12,$4           /* +0 */
	ila $27,66051                                   ; lnop
	ila $33,cache.tags                              ; rotqby $21,$15,$13          /* +0 */
	il $30,16383                                    ; lnop
	shli $22,$20,2              /* +1 */            ; rotqby $9,$19,$16           /* +0 */
	rotmi $23,$20,-30           /* +1 */            ; rotqby $8,$17,$18           /* +0 */
	shli $24,$21,2              /* +0 */            ; rotqbyi $19,$33,0
	rotmi $25,$21,-30           /* +1 */            ; lnop
	a $10,$81,$22               /* +1 */
	shli $11,$8,2               /* +0 */
	a $4,$81,$24                /* +0 */            ; rotqbii $26,$10,6           /* +1 */
	cg $3,$81,$24               /* +1 */            ; shufb $12,$10,$10,$27       /* +1 */
	cg $13,$81,$22              /* +1 */            ; rotqbii $29,$4,6            /* +1 */
	addx $3,$80,$25             /* +1 */            ; shufb $20,$4,$4,$27         /* +1 */
	il $6,4                     /* +0 */            ; shufb $28,$26,$26,$2        /* +1 */
	addx $13,$80,$23            /* +1 */            ; shufb $15,$3,$3,$27         /* +1 */
	a $14,$81,$11               /* +0 */            ; shufb $29,$29,$29,$2        /* +1 */
	and $21,$20,$30             /* +1 */            ; lqr $24,.LC2
	ori $35,$20,127             /* +1 */            ; rotqbyi $20,$30,0
	a $31,$82,$21               /* +1 */            ; rotqbyi $21,$27,0
	and $34,$29,$32             /* +1 */            ; rotqbyi $22,$32,0
	and $16,$28,$32             /* +1 */            ; lnop
	a $36,$33,$34               /* +1 */            ; lqx $34,$33,$34             /* +1 */
	ila $23,cache.data
	ila $25,cache.dirty
	                                                  lqd $17,16($36)             /* +1 */
	ceq $35,$34,$35             /* +1 */
	and $18,$31,$35             /* +1 */            ; hbrr .L13,.L14
	/* kernel */
.L14:
	ori $26,$12,127             /* +2 */            ; lqx $27,$19,$16             /* +2 */
	ceq $15,$17,$15             /* +2 */            ; hbrp                        /* +0 */
	a $16,$19,$16               /* +2 */            ; lqd $17,0($7)               /* +0 */
	and $12,$12,$20             /* +2 */            ; rotqbii $28,$14,6           /* +1 */
	and $15,$18,$15             /* +2 */            ; lqd $16,16($16)             /* +2 */
	rotmi $18,$9,-30            /* +1 */            ; shufb $29,$13,$13,$21       /* +2 */
	a $12,$82,$12               /* +2 */            ; hbrp                        /* +0 */
	ceq $26,$27,$26             /* +2 */            ; shufb $27,$28,$28,$2        /* +1 */
	shli $28,$9,2               /* +1 */            ; orx $30,$15                 /* +2 */
	and $12,$12,$26             /* +2 */            ; rotqby $9,$17,$7            /* +0 */
	ceq $15,$16,$29             /* +2 */            ; lqx $17,$7,$6               /* +0 */
	and $16,$27,$22             /* +1 */            ; shufb $26,$14,$14,$21       /* +1 */
	and $12,$12,$15             /* +2 */            ; lqd $15,0($30)              /* +2 */
	sf $27,$23,$30              /* +2 */            ; cwd $29,0($30)              /* +2 */
	andi $31,$30,127            /* +2 */            ; orx $12,$12                 /* +2 */
	ai $32,$7,4                 /* +0 */            ; lqx $33,$19,$16             /* +1 */
	sfi $31,$31,0               /* +2 */            ; rotqmbii $27,$27,-3         /* +2 */
	rotmi $34,$8,-30            /* +1 */            ; rotqby $8,$17,$32           /* +0 */
	ai $5,$5,-1                 /* +2 n */          ; lqd $17,0($12)              /* +2 */
	ai $7,$7,8                  /* +0 pair */       ; brz $12,.L15                /* +2 */
	and $32,$26,$20             /* +1 */            ; rotqby $35,$15,$30          /* +2 */
	a $10,$81,$28               /* +1 */            ; rotqbybi $36,$24,$31        /* +2 */
	cg $13,$81,$28              /* +1 */            ; lqx $28,$25,$27             /* +2 */
	ori $26,$26,127             /* +1 */            ; rotqbii $37,$10,6           /* +1 */
	a $32,$82,$32               /* +1 */            ; rotqby $17,$17,$12          /* +2 */
	a $16,$19,$16               /* +1 */            ; shufb $12,$10,$10,$21       /* +1 */
	ceq $26,$33,$26             /* +1 */            ; brz $30,.L16                /* +2 */
	cg $3,$81,$11               /* +1 */            ; rotqbi $4,$36,$31           /* +2 */
	a $31,$17,$35               /* +2 */            ; lqd $17,16($16)             /* +1 */
	addx $3,$80,$34             /* +1 */            ; shufb $16,$37,$37,$2        /* +1 */
	shli $11,$8,2               /* +0 */            ; shufb $29,$31,$15,$29       /* +2 */
	or $28,$28,$4               /* +2 */            ; shlqbyi $4,$14,0            /* +1 */
	addx $13,$80,$18            /* +1 */            ; shufb $15,$3,$3,$21         /* +1 */
	and $18,$32,$26             /* +1 */            ; stqx $28,$25,$27            /* +2 */
	and $16,$16,$22             /* +1 */            ; stqd $29,0($30)             /* +2 */
	a $14,$81,$11               /* +0 */            ; .L13: brnz $5,.L14                /* +2 */
	/* end of kernel */
	                                                  br .L12
	/* epilog */
.L16:
	ai $84,$5,1                 /* +0 */
	ai $85,$7,-24               /* +0 */            ; br .L17
.L15:
	ai $85,$7,-24               /* +0 */            ; rotqbyi $4,$10,0
	ai $84,$5,1                 /* +0 */            ; rotqbyi $3,$13,0
	                                                  brsl $0,cache.miss
	il $38,4
	                                                  lqd $5,0($3)
	ai $2,$85,4
	il $22,4064                                     ; lqx $4,$85,$38
	ila $21,66051
	ila $19,cache.tags
	il $20,16383                                    ; rotqby $17,$5,$3
	nop                                             ; rotqby $2,$4,$2
	shli $3,$2,2
	rotmi $2,$2,-30
	a $4,$81,$3
	cg $3,$81,$3
	roti $5,$4,30                                   ; shufb $6,$4,$4,$21
	addx $3,$80,$2                                  ; shufb $2,$3,$3,$21
	and $5,$5,$22
	ori $7,$6,127
	a $8,$19,$5                                     ; lqx $5,$19,$5
	and $6,$6,$20                                   ; hbrr .L18,.L19
	                                                  lqd $8,16($8)
	a $6,$82,$6
	ceq $5,$5,$7
	ceq $2,$8,$2
	and $5,$6,$5
	and $2,$5,$2
	                                                  orx $2,$2
	                                                  brz $2,.L17
	                                                  stqd $17,112($1)
.L18:
	                                                  br .L19
.L17:
	nop                                             ; stqd $17,112($1)
	                                                  brsl $0,cache.miss
	ori $2,$3,0
.L19:
	ila $23,cache.data                              ; lqr $24,.LC2
	andi $4,$2,127                                  ; lqd $6,0($2)
	sf $3,$23,$2                                    ; lqd $17,112($1)
	sfi $8,$4,0                                     ; cwd $7,0($2)
	rotmi $3,$3,-3
	ila $25,cache.dirty
	ai $5,$84,-1                /* n */             ; rotqbybi $9,$24,$8
	ai $4,$85,8                 /* pair */          ; rotqby $10,$6,$2
	                                                  lqx $11,$25,$3
	                                                  rotqbi $8,$9,$8
	a $9,$17,$10                                    ; shufb $6,$9,$6,$7
	or $7,$11,$8                                    ; stqx $7,$25,$3
	nop                                             ; stqd $6,0($2)
	                                                  brnz $5,.L20
.L12:
	                                                  brsl $0,cache.flush
	                                                  lqd $0,144($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	                                                  lqd $84,80($1)
	                                                  lqd $85,96($1)
	ai $1,$1,128                                    ; bi $0
	.size	add_pairs,.-add_pairs

	.align	3
	.type	cache.flush,@function
cache.flush:
	                                                  hbrr .L21,.L22
	il $3,512
	                                                  stqd $0,16($1)
	                                                  stqd $1,-80($1)
	ai $1,$1,-80
	ori $2,$3,0
	il $3,0                                         ; stqd $80,32($1)
	ila $80,cache.tags                              ; stqd $81,48($1)
	                                                  stqd $82,64($1)
.L21:
	                                                  br .L22
.L27:
	                                                  hbrr .L23,cache.write_back

	/* cache.flush/lines (dma.Flush): 12 cycles a trip, bound 12 (even pipe), 2 stages, 14 registers, 112 bytes
	   loop stats:
	       resmii : 12 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 12 inst. (100% use) (*)
	           FX[7] WS[5]
	       odd pipe : 4 inst. (33% use)
	           SH[1] LS[1] BR[2]
	   misc:
	       linear schedule = 20 cycles (for information only) */
	/* epilog */
	ai $81,$2,1                 /* +0 */
	                                                  lqd $2,0($8)
	ila $13,cache.data
	                                                  lqd $6,16($8)
	ai $82,$4,-1                /* +0 */
	                                                  rotqbyi $3,$10,0
	a $4,$13,$10
	                                                  rotqby $2,$2,$8
	                                                  rotqby $14,$6,$8
	andi $6,$2,-128
	ori $5,$14,0
	nop                                             ; .L23: brsl $0,cache.write_back
	ai $2,$81,-1
	ai $3,$82,1
	                                                  brz $2,.L24
	/* prolog */
.L22:
	shli $6,$3,7                /* +0 */
	ila $9,cache.dirty
	ai $4,$3,1                  /* +0 */
	il $3,4064                                      ; rotqbyi $5,$9,0
	rotmi $15,$6,-3             /* +0 */
	rotmi $7,$6,-14             /* +0 */
	roti $8,$6,30               /* +0 */            ; hbrr .L25,.L26
	                                                  lqx $11,$9,$15              /* +0 */
	andi $10,$7,-4              /* +0 */
	ori $9,$11,0
	/* kernel */
.L26:
	ai $2,$2,-1                 /* +1 */
	a $7,$7,$10                 /* +1 */            ; shlqbyi $10,$6,0            /* +1 */
	shli $6,$4,7                /* +0 */
	and $8,$8,$3                /* +1 */
	shli $11,$7,2               /* +1 */            ; orx $9,$9                   /* +1 */
	a $8,$80,$8                 /* +1 */            ; lnop
	rotmi $12,$6,-3             /* +0 */
	rotmi $7,$6,-14             /* +0 */
	a $8,$8,$11                 /* +1 */            ; brnz $9,.L27                /* +1 */
	ai $4,$4,1                  /* +0 */            ; brz $2,.L24                 /* +1 */
	roti $8,$6,30               /* +0 */            ; lqx $9,$5,$12               /* +0 */
	andi $10,$7,-4              /* +0 */            ; .L25: br .L26                     /* +1 */
	/* end of kernel */
.L24:
	                                                  hbrr .L28,.Lcache.flush.tags
	                                                  lnop
	nop                                             ; lnop
	il $2,128                                       ; fsmbi $3,0

	/* cache.flush/tags (dma.Flush): 3 cycles a trip, bound 2 (both pipes and recurrence), 1 stage, 3 registers, 16 bytes
	   loop stats:
	       resmii : 2 (*)    (resource constrained)
	       recmii : 2 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 2 inst. (100% use) (*)
	           FX[2]
	       odd pipe : 2 inst. (100% use) (*)
	           LS[1] BR[1]
	   misc:
	       linear schedule = 3 cycles (for information only) */
	/* kernel */
.Lcache.flush.tags:
	ai $2,$2,-1                 /* +0 */            ; stqd $3,0($80)              /* +0 */
	ai $80,$80,32               /* +0 */            ; .L28: brnz $2,.Lcache.flush.tags  /* +0 */
	/* end of kernel */
	ilhu $4,16384                                   ; rdch $3,$ch12
	il $5,2                                         ; wrch $ch22,$4
	                                                  wrch $ch23,$5
	                                                  rdch $6,$ch24
	                                                  lnop
	                                                  lnop
	                                                  wrch $ch22,$3
	                                                  lqd $0,96($1)
	                                                  lqd $80,32($1)
	                                                  lqd $81,48($1)
	                                                  lqd $82,64($1)
	ai $1,$1,80
	                                                  bi $0
	.size	cache.flush,.-cache.flush

	.align	3
	.global	misses
	.type	misses,@function
misses:
	ila $2,cache.misses                             ; lqd $3,0($2)
	                                                  bi $0
	.size	misses,.-misses

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00000000,0x00004000,0x00008000,0x0000c000
.LC1:
	.long	0x03000102,0x07040506,0x0b08090a,0x0f0c0d0e
.LC2:
	.long	0xf0000000,0x00000000,0x00000000,0x00000000

	.section .bss,"aw",@nobits
	.align	7
	.size	cache.data,65536
	.type	cache.data,@object
cache.data:
	.space	65536
	.size	cache.spare,128
	.type	cache.spare,@object
cache.spare:
	.space	128
	.size	cache.tags,4096
	.type	cache.tags,@object
cache.tags:
	.space	4096
	.size	cache.dirty,8192
	.type	cache.dirty,@object
cache.dirty:
	.space	8192
	.size	cache.oldest,128
	.type	cache.oldest,@object
cache.oldest:
	.space	128
	.size	cache.misses,16
	.type	cache.misses,@object
cache.misses:
	.space	128
