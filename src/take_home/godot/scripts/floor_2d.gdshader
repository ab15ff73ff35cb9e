// A line every 100 pixels.
shader_type canvas_item;

uniform vec3 ground : source_color = vec3(0.1, 0.12, 0.15);
uniform vec3 line : source_color = vec3(0.18, 0.2, 0.26);

varying vec2 place;

void vertex() {
	place = VERTEX / 100.0;
}

void fragment() {
	vec2 pixels_away = abs(fract(place - 0.5) - 0.5) / fwidth(place);
	COLOR.rgb = mix(line, ground, min(min(pixels_away.x, pixels_away.y), 1.0));
}
