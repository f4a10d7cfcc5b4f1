"""Fills the database, and prints the names that the search must find."""
import json
import os

import django
from django.core.management import call_command

django.setup()
from django.contrib.auth.models import User
from shop.models import Product

seed = json.loads(os.environ["SEED"])
call_command("migrate", run_syncdb=True, verbosity=0)
User.objects.create_superuser("admin", password=seed["password"])
Product.objects.bulk_create(
    Product(name=record["title"], category="t" if record["wanted"] else "gk"[at % 2], price=5 + at, in_stock=at % 4 > 0)
    for at, record in enumerate(seed["records"])
)
found = Product.objects.filter(name__icontains=seed["keyword"], category="t")
print(json.dumps([product.name for product in found]))
