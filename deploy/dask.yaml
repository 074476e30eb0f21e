# Dask's configuration for a cluster that only the holders of cluster.pem can join or use.
distributed:
  comm:
    require-encryption: true
    default-scheme: tls
    tls:
      ca-file: /etc/dask/cluster.pem
      scheduler: {cert: /etc/dask/cluster.pem}
      worker: {cert: /etc/dask/cluster.pem}
      client: {cert: /etc/dask/cluster.pem}
  # Dask's status pages have no login, and their logs contain the videos' paths.
  scheduler:
    http: {routes: []}
  worker:
    http: {routes: []}
