"""The stand-ins for glslang's and shaderc's libraries, against the originals."""
