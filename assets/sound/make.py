#!/usr/bin/env python3
"""Synthesise every sound in Transwarp, from nothing but oscillators and noise.

    python3 make.py                 write all the Ogg files beside this script
    python3 make.py phasers warp    write only these

It needs oggenc, from vorbis-tools.

To change a sound, edit the function with its name. To add one, write a function
under @sound(seconds). Only the balance between its layers matters: the length,
the silent ends and the level are seen to afterwards. Each sound seeds the noise
with its own name, so changing one leaves the others byte for byte the same.

A signal is a list of samples. Times are in seconds and pitches in hertz. Any
pitch, cutoff or gain may be a number or a curve, which is a function of time.
"""

import math
import random
import struct
import subprocess
import sys
from itertools import accumulate
from pathlib import Path

RATE = 22_050
EFFECT_LOUDNESS = -16  # dBFS, as measured by loudness()
AMBIENCE_LOUDNESS = -26
PEAK_LIMIT = -1  # dBFS
FULL_SCALE = 32_768


# Curves


def curve(value):
    return value if callable(value) else lambda t: value


def glide(start, end, seconds):
    """Slide between two pitches at a musically even speed, then hold."""
    return lambda t: start * (end / start) ** min(t / seconds, 1)


def settle(start, end, seconds):
    """Rush from start towards end, covering two thirds of the gap every `seconds`."""
    return lambda t: end + (start - end) * math.exp(-t / seconds)


def wobble(centre, rate, depth):
    """Swing `rate` times a second by the fraction `depth`: vibrato or tremolo."""
    centre = curve(centre)
    return lambda t: centre(t) * (1 + depth * math.sin(math.tau * rate * t))


def pluck(decay, attack=0.003):
    """Rise at once, then lose two thirds every `decay` seconds."""
    return lambda t: min(t / attack, 1) * math.exp(-t / decay)


def swell(rise, hold, fall):
    """Rise smoothly from silence, hold, and fall smoothly back."""
    return lambda t: ease(t / rise) * ease((rise + hold + fall - t) / fall)


def ease(x):
    return math.sin(math.pi / 2 * min(max(x, 0), 1)) ** 2


def note(name):
    """The pitch of a note such as "A4", "F#5" or "Bb3"."""
    semitone = "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")
    return 440 * 2 ** (int(name[-1]) - 4 + (semitone - 9) / 12)


# Sources

# Timbres for tone(): the strength of each partial, by its multiple of the pitch.
SINE = {1: 1}
WARM = {1: 1, 2: 0.4, 3: 0.18, 4: 0.07}
SAW = {n: 0.7 / n for n in range(1, 17)}
HOLLOW = {n: 1 / n for n in range(1, 12, 2)}
GLASS = {1: 1, 2.32: 0.4, 4.25: 0.15}
METAL = {1: 1, 1.59: 0.8, 2.14: 0.7, 2.65: 0.55, 3.92: 0.4, 5.43: 0.25}


def count(seconds):
    return round(seconds * RATE)


def trace(value, samples):
    """A number or curve, sample by sample."""
    value = curve(value)
    return [value(i / RATE) for i in range(samples)]


def tone(seconds, pitch, timbre=SINE):
    """An oscillator. Partials fade out as they near half the sample rate, so they never alias."""
    out, phase = [], 0
    for hz in trace(pitch, count(seconds)):
        room = RATE / 2 / hz
        out.append(sum(g * min(room - n, 1) * math.sin(n * phase) for n, g in timbre.items() if n < room))
        phase += math.tau * hz / RATE
    return out


def fm(seconds, pitch, ratio, depth):
    """A sine bent by another at `ratio` times its pitch. Deeper is brighter; odd ratios clang."""
    phases = accumulate(math.tau * hz / RATE for hz in trace(pitch, count(seconds)))
    return [math.sin(p + d * math.sin(ratio * p)) for p, d in zip(phases, trace(depth, count(seconds)))]


def noise(seconds):
    return [between(-1, 1) for _ in range(count(seconds))]


def crackle(seconds, per_second):
    """Scattered ticks: sparks or debris, once filtered."""
    return [between(-1, 1) if random.random() < n / RATE else 0 for n in trace(per_second, count(seconds))]


def between(low, high):
    return low + (high - low) * random.random()


# Processors


def shape(signal, *gains):
    """Multiply by each number or curve."""
    for gain in gains:
        signal = [x * g for x, g in zip(signal, trace(gain, len(signal)))]
    return signal


def mix(*layers):
    out = [0] * max(map(len, layers))
    for layer in layers:
        for i, x in enumerate(layer):
            out[i] += x
    return out


def after(seconds, signal):
    return [0] * count(seconds) + signal


def resonate(signal, cutoff, q):
    """A state-variable filter, stable under sweeps. Yields (low, band) pairs; a high q rings."""
    s1 = s2 = 0
    for x, hz in zip(signal, trace(cutoff, len(signal))):
        g = math.tan(math.pi * min(hz / RATE, 0.49))
        band = (s1 + g * (x - s2)) / (1 + g * (g + 1 / q))
        low = s2 + g * band
        s1, s2 = 2 * band - s1, 2 * low - s2
        yield low, band / q


def lowpass(signal, cutoff, q=0.7):
    return [low for low, _ in resonate(signal, cutoff, q)]


def bandpass(signal, centre, q=2):
    return [band for _, band in resonate(signal, centre, q)]


def highpass(signal, cutoff):
    return [x - low - band for x, (low, band) in zip(signal, resonate(signal, cutoff, 0.7))]


def drive(signal, amount):
    """Soft saturation: adds grit and rounds off peaks."""
    return [math.tanh(amount * x) for x in signal]


def reverb(signal, wet, seconds):
    """Add a room that falls 60 dB in `seconds`: damped echoes, then smeared by all-pass filters."""
    dry = signal + [0] * count(seconds)
    echoes = []
    for delay in (557, 641, 733, 827, 929, 1031):
        feedback = 0.001 ** (delay / count(seconds))
        line, damped = [0] * delay, 0
        for i, x in enumerate(dry):
            damped += 0.7 * (line[i] - damped)
            line.append(x + feedback * damped)
        echoes.append(line[: len(dry)])
    room = mix(*echoes)
    for delay in (223, 113, 37):
        line = [0] * delay
        for i, x in enumerate(room):
            line.append(x + 0.6 * line[i])
            room[i] = line[i] - 0.6 * line[-1]
    return mix(dry, shape(room, wet / math.sqrt(len(echoes))))


# Instruments shared by several sounds


def thump(start, end, decay):
    """A drum whose pitch drops. Its overtones carry it on small speakers."""
    return shape(tone(7 * decay, settle(start, end, decay / 2), WARM), pluck(decay))


def chime(pitch, decay):
    return shape(fm(7 * decay, pitch, 2, settle(1.2, 0.1, decay / 2)), pluck(decay))


def whoosh(rise, fall, centre, q=2):
    return shape(lowpass(bandpass(noise(rise + fall), centre, q), 5000), swell(rise, 0, fall))


def horn(name, seconds, brightness):
    """Two slightly detuned saws behind a filter that opens and closes with the breath."""
    pitch, breath = note(name), swell(0.03, seconds * 0.5 - 0.03, seconds * 0.5)
    pair = mix(tone(seconds, wobble(pitch, 5.5, 0.003), SAW), shape(tone(seconds, pitch * 1.004, SAW), 0.45))
    return shape(lowpass(pair, lambda t: pitch + brightness * breath(t)), breath)


# The sounds

SOUNDS = {}


def sound(seconds, level=EFFECT_LOUDNESS, loop=False):
    """Register a function as the recipe of the WAV file with its name."""

    def register(recipe):
        SOUNDS[recipe.__name__] = (recipe, seconds, level, loop)
        return recipe

    return register


@sound(0.55)
def phasers():
    """A bright beam that locks onto its pitch and sings."""
    beam = fm(0.45, wobble(settle(1500, 740, 0.035), 34, 0.015), 1.5, settle(2, 0.9, 0.15))
    body = lowpass(tone(0.45, glide(196, 180, 0.45), SAW), 1200)
    sizzle = bandpass(noise(0.45), 3800, 3)
    return reverb(shape(mix(beam, shape(body, 0.6), shape(sizzle, 0.5)), swell(0.008, 0.22, 0.22)), 0.22, 0.4)


@sound(0.5)
def disruptors():
    """Three snarling bolts."""

    def bolt(pitch):
        rasp = drive(fm(0.2, glide(pitch, pitch / 5, 0.16), 0.51, 3), 1.6)
        return shape(lowpass(rasp, glide(4500, 600, 0.2), 2), pluck(0.07), swell(0.002, 0.14, 0.05))

    return reverb(mix(bolt(900), after(0.1, bolt(800)), after(0.2, bolt(680))), 0.2, 0.35)


@sound(0.6)
def antiproton():
    """A dark, throbbing ray that tears upwards."""
    growl = mix(tone(0.52, glide(98, 147, 0.5), SAW), tone(0.52, glide(139, 205, 0.5), SAW))
    ray = lowpass(drive(growl, 1.5), glide(450, 2800, 0.4), 4)
    whine = shape(tone(0.52, glide(1100, 2300, 0.5)), 0.15)
    return reverb(shape(mix(ray, whine), wobble(1, 23, 0.55), swell(0.02, 0.32, 0.18)), 0.2, 0.4)


@sound(0.65)
def quantum_torpedo():
    """A hard launch trailing crystalline echoes."""
    shard = shape(tone(0.3, settle(2300, 880, 0.03), GLASS), pluck(0.045))
    trail = [after(0.075 * i, shape(shard, 0.8 * 0.62**i)) for i in range(6)]
    wake = shape(whoosh(0.03, 0.5, glide(4000, 1200, 0.5), 5), 0.9)
    return reverb(mix(shape(thump(320, 75, 0.06), 0.8), wake, *trail), 0.3, 0.6)


@sound(0.6)
def photon_torpedo():
    """A round thud from the tube, and a shot falling away into the distance."""
    shot = shape(tone(0.6, wobble(glide(620, 170, 0.5), 17, 0.04), WARM), pluck(0.2, 0.015), 0.85)
    exhaust = shape(whoosh(0.01, 0.45, glide(1900, 350, 0.4)), 0.8)
    return reverb(mix(thump(220, 58, 0.07), shot, exhaust), 0.22, 0.5)


@sound(0.7)
def photonic_cannon():
    """A quick charge, then a huge ringing chord."""
    charge = shape(fm(0.2, glide(300, 2100, 0.2), 1, 0.9), swell(0.17, 0, 0.03), 0.45)
    chord = mix(*(tone(0.5, settle(hz * 1.3, hz, 0.03), SAW) for hz in (110, 165, 221, 332)))
    blast = shape(lowpass(mix(chord, noise(0.5)), glide(6000, 400, 0.45), 1.5), pluck(0.15))
    return reverb(mix(charge, after(0.2, drive(mix(blast, thump(180, 48, 0.1)), 1.1))), 0.25, 0.5)


@sound(0.45)
def shield_hit():
    """A springy field that ripples and fizzes."""
    field = shape(fm(0.45, settle(290, 440, 0.04), 1.41, settle(3, 0.4, 0.09)), wobble(1, 29, 0.5), pluck(0.1))
    fizz = shape(bandpass(noise(0.45), glide(4500, 2000, 0.3), 3), pluck(0.07), 0.7)
    return reverb(mix(field, fizz), 0.3, 0.4)


@sound(0.5)
def hull_hit():
    """A crunch of plating and a rattle of fragments."""
    plate = shape(tone(0.5, settle(205, 173, 0.03), METAL), pluck(0.08), 0.45)
    crunch = shape(lowpass(noise(0.5), glide(5000, 400, 0.2)), pluck(0.05, 0.001), 1.8)
    rattle = shape(bandpass(crackle(0.5, 260), 2100), pluck(0.12), 3)
    return reverb(drive(mix(thump(150, 55, 0.06), plate, crunch, rattle), 1.2), 0.18, 0.35)


@sound(0.7)
def cloak():
    """A shimmer that sinks and dissolves."""
    voices = [shape(tone(0.62, glide(hz, hz / 3, 0.62)), wobble(1, hz / 90, 0.6)) for hz in (880, 1175, 1660, 2090)]
    veil = shape(mix(*voices), swell(0.05, 0.05, 0.52), 0.3)
    return reverb(mix(veil, whoosh(0.1, 0.5, glide(4200, 400, 0.6), 4)), 0.4, 0.6)


@sound(0.7)
def decloak():
    """A shimmer that rises and snaps into something solid."""
    voices = [shape(tone(0.46, glide(hz / 3, hz, 0.44)), wobble(1, hz / 70, 0.6)) for hz in (740, 1047, 1480, 1865)]
    veil = shape(mix(*voices), swell(0.36, 0.04, 0.06), 0.3)
    solid = shape(mix(chime(370, 0.07), chime(523, 0.07), thump(160, 92, 0.05)), 0.4)
    return reverb(mix(veil, whoosh(0.38, 0.08, glide(400, 3800, 0.45), 4), after(0.42, solid)), 0.3, 0.45)


@sound(0.65)
def transwarp():
    """Space folds: a zip out, a blink of nothing, and a pop back in."""
    out = shape(fm(0.2, glide(140, 2400, 0.2), 0.5, 2.2), swell(0.08, 0.09, 0.03), 0.7)
    back = shape(fm(0.35, settle(2600, 260, 0.035), 0.5, settle(2.2, 0.3, 0.1)), pluck(0.08))
    arrival = mix(back, shape(chime(1560, 0.07), 0.25))
    return reverb(mix(out, whoosh(0.16, 0.04, glide(600, 5000, 0.2)), after(0.28, arrival)), 0.22, 0.45)


@sound(1.0)
def warp():
    """The drive winds up, catches, and carries the ship away."""
    coils = mix(*(tone(0.62, glide(hz, hz * 4, 0.62), SAW) for hz in (55, 55.8, 82.5)))
    wind_up = shape(lowpass(coils, glide(250, 3200, 0.6), 2.5), swell(0.42, 0.12, 0.08), 0.4)
    streak = shape(tone(0.45, glide(1320, 660, 0.45), WARM), pluck(0.11), 0.25)
    leap = mix(shape(thump(170, 50, 0.11), 0.8), shape(whoosh(0.02, 0.42, glide(3600, 450, 0.4), 1), 1.4), streak)
    return reverb(mix(wind_up, after(0.55, leap)), 0.25, 0.6)


@sound(0.25)
def engines():
    """A soft whoosh. It plays on every move, so it has no attack and no treble."""
    air = lowpass(whoosh(0.09, 0.16, glide(330, 680, 0.2), 1.2), 1100)
    hum = shape(tone(0.25, glide(95, 128, 0.25), WARM), swell(0.09, 0, 0.16), 0.09)
    return mix(air, hum)


@sound(0.55)
def adapt():
    """A machine tries frequencies, and finds the right one."""
    tries = [shape(tone(0.045, hz, HOLLOW), swell(0.004, 0.025, 0.016), 0.6) for hz in (988, 622, 880, 698, 831)]
    lock = shape(mix(tone(0.25, 784, HOLLOW), tone(0.25, 196, HOLLOW)), wobble(1, 48, 0.5), swell(0.005, 0.06, 0.18))
    steps = [after(0.05 * i, step) for i, step in enumerate([*tries, shape(lock, 0.55)])]
    return reverb(lowpass(mix(*steps), 3200), 0.18, 0.3)


@sound(0.7)
def regenerate():
    """Warm drops climbing over a gentle glow."""
    drops = [after(0.075 * i, chime(note(n), 0.08)) for i, n in enumerate(["E4", "A4", "B4", "E5", "A5"])]
    glow = shape(tone(0.6, settle(196, 220, 0.08), WARM), swell(0.25, 0.05, 0.3), 0.4)
    return reverb(lowpass(mix(glow, *drops), 3000), 0.35, 0.6)


@sound(0.35)
def deflect():
    """A glancing ping that bends upwards and away."""
    ping = shape(tone(0.3, 1180, GLASS), pluck(0.03, 0.001), 0.7)
    bend = shape(tone(0.33, wobble(settle(800, 2000, 0.12), 42, 0.02), WARM), pluck(0.08, 0.015))
    graze = shape(bandpass(noise(0.1), 3000), pluck(0.012, 0.001))
    return reverb(mix(ping, bend, graze), 0.22, 0.3)


@sound(1.3)
def explosion():
    """A crack, a second blast, and a long rumble full of debris."""
    fire = shape(lowpass(noise(1.3), settle(5000, 350, 0.14)), pluck(0.3), 3)
    second = shape(lowpass(noise(1.1), settle(2400, 200, 0.12)), pluck(0.22, 0.01), 2.6)
    rumble = shape(bandpass(noise(1.3), 85, 1), swell(0.05, 0.25, 1), 4)
    debris = shape(bandpass(crackle(1.3, glide(400, 30, 1.2)), glide(2800, 1200, 1.2)), pluck(0.5, 0.1), 2)
    blast = drive(mix(thump(130, 38, 0.16), fire, after(0.19, second), rumble), 0.9)
    return reverb(mix(blast, debris), 0.3, 0.9)


@sound(1.0)
def docking():
    """Servos slow, two clamps bite, the airlock sighs, and a chime says welcome."""
    servo = shape(lowpass(tone(0.3, glide(190, 130, 0.3), SAW), 900, 2), swell(0.07, 0.13, 0.1), 0.35)
    clamp = mix(thump(150, 70, 0.035), shape(tone(0.25, 260, METAL), pluck(0.028, 0.001), 0.35))
    airlock = shape(whoosh(0.04, 0.3, glide(3600, 2200, 0.3), 1), 0.35)
    welcome = shape(mix(chime(note("D5"), 0.1), after(0.11, chime(note("A5"), 0.11))), 0.5)
    parts = after(0.26, shape(clamp, 0.7)), after(0.37, clamp), after(0.4, airlock), after(0.56, welcome)
    return reverb(mix(servo, *parts), 0.22, 0.55)


@sound(1.4)
def red_alert():
    """Three urgent calls, each dropping a tritone, over a low pulse."""

    def blare(pitch):
        reeds = mix(tone(0.19, settle(pitch * 0.94, pitch, 0.015), HOLLOW), shape(tone(0.19, pitch * 0.503, SAW), 0.7))
        return shape(lowpass(reeds, 2400, 1.4), swell(0.012, 0.13, 0.045))

    call = mix(blare(note("F5")), after(0.16, blare(note("B4"))), shape(thump(140, 87, 0.06), 0.5))
    return reverb(mix(*(after(0.43 * i, call) for i in range(3))), 0.22, 0.5)


@sound(2.0)
def victory():
    """Horns climb through two borrowed chords to a ringing D major."""
    score = [(0, 0.3, "Bb3 F4 D5"), (0.26, 0.16, "C4 G4 C5"), (0.42, 0.28, "C4 G4 E5"), (0.68, 1.15, "D3 D4 A4 F#5")]
    horns = [after(at, horn(n, seconds, 2200)) for at, seconds, chord in score for n in chord.split()]
    bells = [after(0.8 + 0.11 * i, shape(chime(note(n), 0.16), 0.5)) for i, n in enumerate(["A5", "D6", "F#6", "A6"])]
    return reverb(mix(*horns, *bells, after(0.68, thump(110, note("D2"), 0.16))), 0.3, 1.0)


@sound(2.0)
def defeat():
    """Muted horns sink to D minor as the power runs down."""
    score = [(0, 0.5, "G3 D4 Bb4"), (0.42, 0.5, "G3 Bb3 Eb4"), (0.84, 1.05, "D3 F3 A3 D4")]
    horns = [after(at, horn(n, seconds, 650)) for at, seconds, chord in score for n in chord.split()]
    power = shape(tone(1.9, glide(420, 45, 1.9), WARM), swell(0.2, 0.5, 1.2), 0.25)
    toll = shape(tone(1.15, note("D3"), GLASS), pluck(0.25), 0.9)
    return reverb(mix(*horns, power, after(0.84, toll)), 0.35, 1.1)


@sound(0.06)
def click():
    """A small, rounded tap."""
    tap = shape(tone(0.06, settle(1500, 1050, 0.006)), pluck(0.012, 0.001))
    return mix(tap, shape(tone(0.06, 525, WARM), pluck(0.016, 0.002), 0.5))


@sound(0.2)
def refuse():
    """Two low, falling notes: a polite no."""

    def buzz(pitch):
        return shape(mix(tone(0.09, pitch, HOLLOW), shape(tone(0.09, pitch * 1.06), 0.4)), swell(0.006, 0.05, 0.034))

    return lowpass(mix(buzz(262), after(0.1, buzz(196))), 1500)


@sound(0.45)
def tractor():
    """A rising hum that grabs, then shoves."""
    coils = mix(tone(0.3, glide(98, 220, 0.28), SAW), shape(tone(0.3, glide(148, 333, 0.28), HOLLOW), 0.6))
    hum = shape(lowpass(coils, glide(450, 2200, 0.28), 3), wobble(0.5, 30, 0.4), swell(0.1, 0.15, 0.05))
    grab = shape(chime(392, 0.025), 0.3)
    shove = mix(thump(260, 80, 0.05), shape(whoosh(0.015, 0.16, glide(2200, 500, 0.16), 1), 1.4))
    return reverb(mix(grab, hum, after(0.27, shove)), 0.18, 0.3)


@sound(0.6)
def collision():
    """Two hulls meet: a deep thump, plates buckling one after another, and debris."""

    def buckle(pitch, decay):
        plate = shape(tone(0.4, settle(pitch * 1.2, pitch, 0.02), METAL), pluck(decay, 0.001), 0.5)
        return mix(plate, shape(lowpass(noise(0.4), glide(6000, 700, 0.12)), pluck(0.03, 0.001), 2))

    plates = mix(buckle(117, 0.14), after(0.06, buckle(283, 0.07)), after(0.15, shape(buckle(191, 0.1), 0.7)))
    scrape = shape(fm(0.4, wobble(glide(640, 390, 0.4), 37, 0.03), 1.41, 2), swell(0.08, 0.04, 0.28), 0.14)
    debris = shape(bandpass(crackle(0.5, glide(450, 50, 0.45)), 2700), pluck(0.25, 0.03), 5)
    return reverb(mix(drive(mix(shape(thump(120, 44, 0.1), 0.9), plates), 1.1), scrape, after(0.1, debris)), 0.2, 0.4)


@sound(1.1)
def nova():
    """A star draws breath, then blooms into a huge bright chord."""
    breath = shape(tone(0.2, glide(220, 1320, 0.2), WARM), swell(0.18, 0, 0.02), 0.18)
    inhale = mix(breath, shape(whoosh(0.18, 0.02, glide(500, 4500, 0.2), 3), 1.1))
    chord = mix(*(tone(0.86, wobble(note(n), 6, 0.004), WARM) for n in ("A3", "E4", "A4", "C#5", "E5", "B5", "E6")))
    fire = shape(lowpass(noise(0.86), glide(8000, 900, 0.8)), pluck(0.26, 0.01), 1.6)
    sparks = shape(bandpass(crackle(0.86, 300), 5200, 5), swell(0.15, 0.1, 0.6), 1.8)
    bloom = drive(mix(thump(150, 41, 0.15), fire, shape(chord, swell(0.05, 0.1, 0.7), 0.22)), 0.9)
    return reverb(mix(inhale, after(0.24, mix(bloom, sparks))), 0.35, 0.9)


@sound(0.9)
def swallow():
    """A spiral that falls and tightens, ending in a deep gulp."""

    def orbit(t):
        return math.sin(math.tau * (6 * t + 14 * t * t))

    def pitch(t):
        return glide(1250, 130, 0.56)(t) * (1 + 0.13 * orbit(t))

    spiral = shape(tone(0.56, pitch, WARM), lambda t: 0.4 + 0.15 * orbit(t), swell(0.08, 0.36, 0.12))
    wind = shape(whoosh(0.2, 0.36, lambda t: 2.5 * pitch(t), 4), 0.9)
    throat = shape(lowpass(tone(0.3, settle(190, 52, 0.05), SAW), settle(1100, 160, 0.06), 5), pluck(0.09, 0.01))
    gulp = drive(mix(throat, shape(thump(130, 42, 0.09), 0.6)), 1.4)
    return reverb(mix(spiral, wind, after(0.58, gulp)), 0.18, 0.4)


@sound(0.9)
def capture():
    """A boarding party shimmers across, and horns claim the ship."""
    voices = [shape(tone(0.42, glide(hz * 0.94, hz, 0.3)), wobble(1, hz / 75, 0.8)) for hz in (1175, 1568, 1976, 2349)]
    motes = [after(0.025 * i, chime(between(1900, 3600), 0.02)) for i in range(13)]
    shimmer = shape(mix(*voices, *motes), swell(0.1, 0.14, 0.18), 0.26)
    score = [(0.32, 0.11, "D4 D5"), (0.41, 0.11, "G4 D5"), (0.5, 0.38, "G3 B4 D5 G5")]
    horns = [after(at, horn(n, seconds, 2600)) for at, seconds, chord in score for n in chord.split()]
    return reverb(mix(shimmer, shape(mix(*horns), 0.7), after(0.5, shape(chime(note("G6"), 0.1), 0.3))), 0.28, 0.5)


@sound(0.5)
def crossfire():
    """Two sly notes: a short pluck, then a scoop up to a wink."""

    def twang(pitch, decay):
        return shape(lowpass(tone(0.38, pitch, HOLLOW), settle(4200, 1300, 0.08), 2), pluck(decay, 0.005))

    wink = twang(wobble(settle(note("G#5"), note("B5"), 0.035), 11, 0.012), 0.12)
    glint = shape(chime(note("B6"), 0.06), 0.18)
    return reverb(mix(twang(note("E5"), 0.04), after(0.13, wink), after(0.2, glint)), 0.22, 0.35)


@sound(0.7)
def colony_hit():
    """A dull boom far below, and a siren that sinks through a minor chord."""
    boom = mix(thump(115, 46, 0.09), shape(lowpass(noise(0.6), settle(1100, 180, 0.08)), pluck(0.14, 0.006), 3))
    sirens = [tone(0.56, wobble(glide(hz, hz * 0.67, 0.56), 7, 0.012), WARM) for hz in (note("E5"), note("G5"))]
    wail = shape(lowpass(mix(*sirens), 1800), swell(0.08, 0.2, 0.28), 0.26)
    return reverb(mix(drive(boom, 1.2), after(0.12, wail)), 0.28, 0.5)


@sound(0.45)
def web():
    """Glass threads cross, high and low, and pull taut."""
    run = ["C6", "C7", "D6", "A#6", "E6", "G#6", "F#6"]
    threads = [after(0.04 * i, shape(tone(0.2, note(n), GLASS), pluck(0.04, 0.002))) for i, n in enumerate(run)]
    taut = shape(mix(tone(0.4, glide(660, 740, 0.3)), tone(0.4, glide(670, 762, 0.3))), swell(0.24, 0.04, 0.12), 0.2)
    return reverb(mix(taut, *threads), 0.35, 0.4)


@sound(0.6)
def plasma():
    """A soft, fat whoomp, and a fizzing ball that arcs away."""

    def arc(t):
        return 170 + 190 * math.sin(math.pi * min(t / 0.55, 1))

    puff = mix(tone(0.3, settle(60, 135, 0.05), WARM), shape(lowpass(noise(0.3), 500, 2), 2))
    whoomp = shape(puff, swell(0.05, 0.02, 0.18))
    ball = shape(fm(0.52, arc, 0.5, 2.4), wobble(0.6, 19, 0.5), swell(0.12, 0.08, 0.32))
    fizz = shape(whoosh(0.14, 0.38, lambda t: 6 * arc(t), 3), 1.1)
    return reverb(mix(whoomp, after(0.04, mix(ball, fizz))), 0.2, 0.4)


@sound(0.25)
def lock_on():
    """Two tight beeps on one pitch."""
    beep = shape(tone(0.07, note("F6"), {1: 1, 2: 0.12, 3: 0.15}), swell(0.004, 0.05, 0.016))
    return reverb(mix(beep, after(0.11, beep)), 0.08, 0.15)


@sound(0.5)
def charge():
    """Engines cough and roar up to ramming speed."""
    pistons = mix(*(tone(0.5, glide(hz, hz * 2.6, 0.45), SAW) for hz in (52, 55, 79)))
    roar = lowpass(drive(mix(pistons, shape(noise(0.5), 0.9)), 2), glide(350, 3400, 0.42), 1.4)
    turbine = shape(tone(0.5, glide(500, 1700, 0.48)), 0.1)
    throttle = shape(mix(roar, turbine), glide(0.4, 1, 0.36), swell(0.04, 0.38, 0.08))
    return reverb(mix(shape(thump(130, 60, 0.035), 0.4), throttle), 0.15, 0.3)


@sound(0.22)
def undo():
    """A soft swish, played backwards."""
    air = lowpass(bandpass(noise(0.19), glide(1900, 550, 0.16), 2.5), 2600)
    hum = shape(tone(0.19, glide(560, 330, 0.16)), 0.13)
    return shape(mix(air, hum), pluck(0.08, 0.025), swell(0.001, 0.15, 0.04))[::-1]


@sound(0.45)
def crumble():
    """Rock cracks, and tumbles apart into gravel."""

    def knock(pitch):
        return shape(bandpass(noise(0.1), pitch, 3), pluck(0.016, 0.001), 4)

    crack = shape(lowpass(noise(0.15), glide(5500, 900, 0.06)), pluck(0.02, 0.001), 1.6)
    falls = [(0.045, 620), (0.1, 380), (0.14, 900), (0.2, 480), (0.26, 1150), (0.32, 700)]
    chunks = [after(at, shape(knock(hz), 1.3 - 2.6 * at)) for at, hz in falls]
    gravel = shape(lowpass(bandpass(crackle(0.45, glide(1500, 150, 0.4)), 1400, 0.8), 3500), pluck(0.18, 0.02), 2.2)
    return reverb(drive(mix(crack, shape(thump(140, 70, 0.035), 0.5), gravel, *chunks), 1.6), 0.12, 0.25)


@sound(1.1)
def siege():
    """Two low notes, a semitone apart. Slower and deeper than red_alert, as the danger is still far off."""

    def call(name, seconds):
        pitch = note(name)
        reeds = mix(tone(seconds, settle(pitch * 0.95, pitch, 0.03), HOLLOW), tone(seconds, pitch * 0.502, SAW))
        return shape(lowpass(reeds, 1100, 1.6), swell(0.03, seconds - 0.17, 0.14))

    return reverb(mix(call("F3", 0.34), after(0.36, call("E3", 0.56))), 0.28, 0.6)


@sound(1.55)
def world_falls():
    """A heavy blow and a tolling bell, with horns that sigh into C minor."""
    rubble = shape(lowpass(noise(1.2), settle(2200, 160, 0.09)), pluck(0.25, 0.004), 2.6)
    blow = drive(mix(thump(120, 38, 0.17), rubble), 1.3)
    toll = shape(mix(tone(1.5, note("C3"), GLASS), shape(tone(1.5, note("Eb4")), 0.3)), pluck(0.4), 0.45)
    score = [(0.15, 1.25, "C3 Eb3"), (0.15, 0.5, "Ab4"), (0.55, 0.85, "G4")]
    horns = [after(at, horn(n, seconds, 600)) for at, seconds, chord in score for n in chord.split()]
    return reverb(mix(blow, toll, shape(mix(*horns), 0.3)), 0.3, 1.0)


@sound(1.55)
def flagship():
    """Low horns swell on a bare fifth, and a tritone sours it."""
    fifth = mix(*(horn(n, 1.5, 1900) for n in ("D2", "A2", "D3")))
    brass = drive(mix(fifth, after(0.45, horn("G#3", 1.05, 1900))), 0.8)
    rising = shape(lowpass(brass, glide(260, 2600, 0.8), 1.3), swell(0.7, 0.4, 0.4))
    return reverb(mix(shape(thump(100, note("D2"), 0.12), 0.3), rising), 0.3, 0.9)


@sound(0.7)
def reward():
    """Four bright chimes run up a major chord, and the last one rings."""
    run = [("G5", 0.05), ("B5", 0.05), ("D6", 0.06), ("G6", 0.15)]
    bells = [after(0.065 * i, chime(note(n), decay)) for i, (n, decay) in enumerate(run)]
    glow = shape(tone(0.5, note("G4"), WARM), swell(0.18, 0, 0.32), 0.2)
    return reverb(mix(glow, *bells), 0.28, 0.5)


@sound(1.2)
def probe():
    """A sonar ping, and its faint, flatter echo."""

    def ping(pitch):
        return shape(mix(tone(0.9, pitch), shape(tone(0.9, pitch * 1.006), 0.25)), pluck(0.13, 0.004))

    return reverb(mix(ping(1175), after(0.5, shape(ping(1140), 0.22))), 0.4, 1.0)


@sound(0.7)
def refit():
    """A module clunks into its bay, and a ratchet tightens it."""

    def strike(pitch, decay):
        tick = shape(bandpass(noise(0.05), 2800), pluck(0.007, 0.001), 1.5)
        return mix(tick, shape(tone(7 * decay, pitch, METAL), pluck(decay, 0.001), 0.35))

    clunk = mix(thump(170, 62, 0.05), strike(196, 0.05))
    teeth = [after(0.22 + 0.045 * i, shape(strike(820 + 45 * i, 0.009), 0.8)) for i in range(6)]
    return reverb(drive(mix(clunk, *teeth, after(0.51, strike(440, 0.025))), 1.4), 0.14, 0.3)


@sound(0.35)
def throw():
    """A heavy whoosh: something massive swings past and away."""

    def swing(t):
        return 240 + 1000 * swell(0.13, 0, 0.22)(t)

    mass = shape(tone(0.35, glide(165, 68, 0.35), WARM), wobble(0.22, 17, 0.35), swell(0.09, 0.04, 0.22))
    return drive(mix(shape(whoosh(0.12, 0.23, swing, 1.6), 2), mass), 1.3)


@sound(2.6)
def flagship_death():
    """Blasts run through the hull, ever faster. It draws breath, and at 1.6 seconds the core goes."""

    def blast(pitch):
        fire = shape(lowpass(noise(0.4), settle(22 * pitch, 300, 0.06)), pluck(0.07, 0.002), 2.4)
        plate = shape(tone(0.4, settle(1.6 * pitch, 1.3 * pitch, 0.03), METAL), pluck(0.05, 0.001), 0.2)
        return drive(mix(thump(pitch, 52, 0.05), fire, plate), 1.1)

    run = [(0, 140), (0.32, 120), (0.59, 165), (0.81, 145), (0.99, 190), (1.14, 170), (1.26, 215), (1.36, 240)]
    inner = [after(at, shape(blast(hz), 0.6 + 0.2 * at)) for at, hz in run]
    groan = shape(lowpass(tone(1.5, wobble(glide(58, 110, 1.5), 9, 0.03), SAW), 700, 3), swell(1.2, 0.15, 0.15), 0.1)
    breath = shape(whoosh(0.36, 0.04, glide(500, 4500, 0.4), 3), 0.6)
    fire = shape(lowpass(noise(1), settle(7500, 420, 0.2)), pluck(0.45), 3.6)
    rumble = shape(bandpass(noise(1), 75, 1), swell(0.04, 0.4, 0.56), 5)
    debris = shape(bandpass(crackle(1, glide(500, 40, 1)), glide(3000, 1100, 1)), pluck(0.6, 0.1), 2)
    core = mix(shape(drive(mix(thump(140, 34, 0.26), fire, rumble), 1.1), pluck(0.6, 0.001), 1.3), debris)
    return reverb(mix(*inner, groan, after(1.17, breath), after(1.6, core)), 0.3, 1.2)


@sound(0.7)
def flare():
    """A sheet of fire roars past, spitting sparks."""
    flame = lowpass(noise(0.66), lambda t: 450 + 2600 * swell(0.14, 0.05, 0.47)(t), 1.2)
    furnace = shape(bandpass(noise(0.66), glide(170, 95, 0.66), 1.5), 4)
    roar = drive(shape(mix(shape(flame, 2), furnace), wobble(1, 21, 0.25)), 1.3)
    sparks = shape(bandpass(crackle(0.66, 240), 3800, 3), 1.5)
    return reverb(shape(mix(roar, sparks), swell(0.07, 0.2, 0.39)), 0.2, 0.4)


@sound(0.45)
def wormhole():
    """A hollow sweep that falls in at one mouth and rises out of the other."""

    def pitch(t):
        return glide(1300, 150, 0.19)(t) * glide(1, 11, 0.19)(max(t - 0.19, 0))

    throat = mix(tone(0.41, pitch, WARM), shape(tone(0.41, lambda t: 1.51 * pitch(t)), 0.35))
    wind = shape(bandpass(noise(0.41), lambda t: 2.5 * pitch(t), 4), 1.6)
    return reverb(shape(mix(throat, wind), wobble(1, 32, 0.25), swell(0.03, 0.31, 0.07)), 0.25, 0.3)


@sound(0.8)
def assimilate():
    """Cold data closes in from above and below, clamps shut, and hums."""

    def bit(pitch):
        return shape(tone(0.034, pitch, HOLLOW), swell(0.002, 0.022, 0.01), 0.45)

    def coarsen(signal, held):
        return [signal[i - i % held] for i in range(len(signal))]

    jaws = [after(0.036 * i, bit(587 * 2 ** ((-1) ** i * (10 - i) / 6))) for i in range(10)]
    clamp = mix(thump(210, 62, 0.04), shape(tone(0.25, 294, METAL), pluck(0.03, 0.001), 0.35))
    hive = mix(*(tone(0.4, hz, HOLLOW) for hz in (110, 155.6, 587)))
    hum = shape(coarsen(hive, 9), wobble(0.26, 45, 0.6), swell(0.01, 0.17, 0.22))
    return reverb(lowpass(mix(*jaws, after(0.37, drive(mix(clamp, hum), 1.2))), 4800), 0.14, 0.3)


@sound(0.5)
def rescue():
    """Two warm chimes rise a fourth, and come to rest on a major chord."""
    bells = mix(shape(chime(note("G4"), 0.07), 0.8), after(0.1, mix(chime(note("C5"), 0.13), chime(note("E5"), 0.11))))
    glow = shape(tone(0.4, note("C4"), WARM), swell(0.1, 0.05, 0.25), 0.35)
    return reverb(lowpass(mix(bells, after(0.06, glow)), 2600), 0.28, 0.45)


@sound(1.0)
def medal():
    """A small fanfare: three quick calls, a held chord of C, and a glint."""
    score = [(0, 0.11, "G4"), (0.11, 0.11, "C5"), (0.22, 0.11, "E5"), (0.35, 0.58, "C4 G4 E5 G5")]
    horns = [
        after(at, shape(horn(n, seconds, 2800), 1 / math.sqrt(len(chord.split()) + 1)))
        for at, seconds, chord in score
        for n in chord.split()
    ]
    glints = [after(0.44 + 0.09 * i, shape(chime(note(n), 0.1), 0.22)) for i, n in enumerate(["G6", "C7"])]
    return reverb(mix(*horns, *glints, after(0.35, shape(thump(170, note("C3"), 0.07), 0.3))), 0.28, 0.6)


@sound(1.8)
def rank():
    """Horns call the first notes of the title's music, and carry them up to a chord of D."""
    score = [(0, 0.27, "D4 F#4"), (0.27, 0.13, "A4"), (0.4, 0.34, "A3 A4 E5"), (0.74, 0.95, "D3 A3 F#4 D5 A5")]
    horns = [
        after(at, shape(horn(n, seconds, 2600), 1 / math.sqrt(len(chord.split()) + 1)))
        for at, seconds, chord in score
        for n in chord.split()
    ]
    glints = [after(0.9 + 0.12 * i, shape(chime(note(n), 0.14), 0.2)) for i, n in enumerate(["F#6", "A6", "D7"])]
    return reverb(mix(*horns, *glints, after(0.74, shape(thump(150, note("D3"), 0.1), 0.3))), 0.3, 0.9)


@sound(0.35)
def chain():
    """A clear bell on A. It is played faster for each link, so its partials are low enough to rise two octaves."""
    ring = shape(tone(0.35, note("A4"), {1: 1, 2: 0.35}), pluck(0.11, 0.002))
    strike = shape(tone(0.35, note("A4"), {3: 0.3, 4.2: 0.2, 5.4: 0.1}), pluck(0.04, 0.001))
    return reverb(mix(ring, strike), 0.12, 0.25)


# The links of a chain. They keep to the pentatonic scale of G major, so that any order makes a phrase.


@sound(0.32)
def link_collision():
    """A hammer rings on an anvil, on G."""
    ring = shape(tone(0.32, note("G5"), {1: 1, 2.76: 0.55, 4: 0.3, 5.4: 0.25}), pluck(0.09, 0.001))
    clank = shape(tone(0.12, note("G5"), METAL), pluck(0.018, 0.001), 0.45)
    tick = shape(bandpass(noise(0.05), 4200), pluck(0.006, 0.001))
    return reverb(drive(mix(ring, clank, tick), 0.8), 0.15, 0.3)


@sound(0.32)
def link_crossfire():
    """A ricochet that whines down onto A, and skips once more."""
    zing = shape(tone(0.24, wobble(settle(note("A7"), note("A5"), 0.022), 45, 0.012), HOLLOW), pluck(0.07, 0.002))
    graze = shape(bandpass(noise(0.05), 3600), pluck(0.008, 0.001))
    return reverb(mix(lowpass(mix(zing, after(0.1, shape(zing, 0.4))), 5500), graze), 0.18, 0.3)


@sound(0.4)
def link_nova():
    """A warm flare that opens on a chord of G."""
    chord = mix(*(horn(n, 0.34, 3000) for n in ("G4", "D5", "B5")))
    return reverb(mix(chord, shape(whoosh(0.05, 0.25, glide(1500, 4200, 0.2)), 0.8)), 0.22, 0.35)


@sound(0.38)
def link_shields():
    """A glass struck on E, shimmering as it rings."""
    pair = mix(tone(0.38, note("E6"), GLASS), shape(tone(0.38, note("E6") * 1.007, GLASS), 0.4))
    glint = shape(tone(0.3, note("B6")), pluck(0.08), 0.4)
    return reverb(mix(shape(pair, pluck(0.12, 0.002)), after(0.035, glint)), 0.28, 0.4)


@sound(0.26)
def link_jump():
    """A round blip that leaps an octave to D."""
    blip = shape(tone(0.16, glide(note("D5"), note("D6"), 0.07), WARM), swell(0.008, 0.08, 0.07))
    return reverb(mix(blip, after(0.1, shape(blip, 0.18))), 0.15, 0.25)


@sound(0.36)
def link_capture():
    """A clasp snaps shut, and a coin rings from D up to G."""
    clasp = shape(bandpass(noise(0.05), 2400, 3), pluck(0.007, 0.001), 2)
    coin = mix(shape(chime(note("D6"), 0.03), 0.8), after(0.07, chime(note("G6"), 0.09)))
    return reverb(mix(clasp, coin), 0.18, 0.3)


@sound(8.0, level=AMBIENCE_LOUDNESS, loop=True)
def ambience():
    """The bridge: a breathing hum, moving air, and consoles across the room.

    The hum's pitches and wobbles are multiples of 1/8 Hz, so each fits the loop a whole number of times.
    """
    drones = [(60, 0.25, 1), (90.125, 0.375, 0.45), (120.25, 0.125, 0.3), (180, 0.5, 0.12)]
    hum = [shape(tone(8, hz, WARM), wobble(gain, rate, 0.12)) for hz, rate, gain in drones]
    # Filter the same noise twice over and keep the second lap, which begins where it ends.
    air = shape(lowpass(noise(8) * 2, 420)[count(8) :], wobble(1.8, 0.125, 0.2))
    consoles = [(0.9, "E6 A6"), (2.7, "D6"), (4.2, "B6 G6 A6"), (6.5, "G6 D6")]
    chirps = [after(at + 0.085 * i, chime(note(n), 0.025)) for at, run in consoles for i, n in enumerate(run.split())]
    return mix(*hum, air, shape(reverb(mix(*chirps), 0.6, 0.9), 0.16))


# Mastering


def trim(signal, seconds):
    """Cut or pad an effect to its length, with silent ends and no DC offset."""
    length = count(seconds)
    signal = highpass((signal + [0] * length)[:length], 25)
    last = (length - 1) / RATE
    attack, release = 0.001, last * 0.15
    signal = shape(signal, swell(attack, last - attack - release, release))
    # Take away the remaining offset as an arch, which leaves the ends at zero.
    arch = trace(swell(last / 2, 0, last / 2), length)
    return mix(signal, shape(arch, -sum(signal) / sum(arch)))


def wrap(signal, seconds):
    """Close a loop: whatever rings past the end sounds over the beginning."""
    length = count(seconds)
    signal = mix([0] * length, *(signal[i : i + length] for i in range(0, len(signal), length)))
    offset = sum(signal) / length
    return [x - offset for x in signal]


def loudness(signal):
    """The RMS, in dBFS, of the loudest 100 ms, or of the whole signal if it is shorter."""
    window = min(count(0.1), len(signal))
    energy = [0, *accumulate(x * x for x in signal)]
    return 10 * math.log10(max(b - a for a, b in zip(energy, energy[window:])) / window)


def peak(signal):
    return 20 * math.log10(max(map(abs, signal)))


def render(name):
    """A finished sound, rounded to what 16 bits can hold."""
    recipe, seconds, level, loop = SOUNDS[name]
    random.seed(name)
    signal = (wrap if loop else trim)(recipe(), seconds)
    gain = 10 ** ((level - loudness(signal)) / 20)
    return [round(x * gain * FULL_SCALE) / FULL_SCALE for x in signal]


def write(path, signal):
    samples = struct.pack(f"<{len(signal)}h", *(round(x * FULL_SCALE) for x in signal))
    # Without a fixed serial number, each run would write different bytes.
    options = f"--quiet --raw --raw-chan=1 --raw-rate={RATE} --quality=6 --serial=1".split()
    subprocess.run(["oggenc", *options, "--output", path, "-"], input=samples, check=True)


def main(names):
    if unknown := [name for name in names if name not in SOUNDS]:
        sys.exit(f"No sound is called {', '.join(unknown)}. Choose from: {', '.join(SOUNDS)}.")
    print(f"{'file':<22}{'seconds':>8}{'peak dBFS':>12}{'loudness dBFS':>16}")
    for name in names or SOUNDS:
        signal, path = render(name), Path(__file__).with_name(f"{name}.ogg")
        if peak(signal) > PEAK_LIMIT:
            sys.exit(f"{name} peaks at {peak(signal):.1f} dBFS, above {PEAK_LIMIT}: soften its attack or use drive().")
        write(path, signal)
        print(f"{path.name:<22}{len(signal) / RATE:>8.2f}{peak(signal):>12.1f}{loudness(signal):>16.1f}")


if __name__ == "__main__":
    main(sys.argv[1:])
