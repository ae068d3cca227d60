if exists('b:current_syntax')
  finish
endif

" Slang grew out of HLSL, and Neovim ships its syntax.
runtime! syntax/shaderslang.vim

let b:current_syntax = 'hlsl'
