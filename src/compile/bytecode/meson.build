compile_sources += files('fl-assembler.c', 'fl-disassembler.c')
