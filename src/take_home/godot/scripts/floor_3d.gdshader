// A line every metre.
shader_type spatial;

uniform vec3 ground : source_color = vec3(0.17, 0.2, 0.26);
uniform vec3 line : source_color = vec3(0.25, 0.29, 0.36);

varying vec2 place;

void vertex() {
	place = VERTEX.xz;
}

void fragment() {
	vec2 pixels_away = abs(fract(place - 0.5) - 0.5) / fwidth(place);
	ALBEDO = mix(line, ground, min(min(pixels_away.x, pixels_away.y), 1.0));
	SPECULAR = 0.0;
}
