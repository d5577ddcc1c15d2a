from tests.samples import constructed, packed
from tests.support.bundles import SAMPLES

for name, files in constructed().items():
    (SAMPLES / name).write_bytes(packed(files))
    print(f"wrote sample-bundles/{name}")
