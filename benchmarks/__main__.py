from benchmarks import coach, contact, growth, interruptions, meets, random_play, view_sizes, waits

for benchmark in (random_play, growth, waits, contact, interruptions, view_sizes, meets, coach):
    for line in benchmark.report():
        print(line, flush=True)
