if exists('b:current_syntax')
  finish
endif

runtime! syntax/hlsl.vim

syntax keyword shaderlabBlock Shader Properties SubShader Pass Tags Stencil Fallback CustomEditor
syntax keyword shaderlabProgram HLSLPROGRAM HLSLINCLUDE ENDHLSL CGPROGRAM CGINCLUDE ENDCG
highlight default link shaderlabBlock Structure
highlight default link shaderlabProgram PreProc

let b:current_syntax = 'shaderlab'
