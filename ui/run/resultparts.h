#pragma once

#include <QCoreApplication>
#include <QImage>

namespace patchbay {

/// A tool's result, a resource or a prompt, taken apart for a view. Whatever is labelled as a secret is masked in its
/// text. Making one takes time in proportion to the result's size, so that belongs on the worker pool.
struct ResultParts
{
    Q_DECLARE_TR_FUNCTIONS(patchbay::ResultParts)

public:
    struct Part
    {
        QString caption{};
        QString shownText{}; ///< Shortened, and indented if it is JSON.
        bool isJson = false;
        QImage preview{};
        QString fileName{}; ///< Empty if there is nothing to save, as for a link.
        QByteArray file{};
    };

    static ResultParts of(const QByteArray &result);

    QList<Part> parts{};
    QString text{}; ///< All of its text, whole.
    QString json{}; ///< The whole result.
};

/// Null unless the bytes are a bitmap: an SVG can refer to files.
QImage bitmapIn(QByteArray bytes);

} // namespace patchbay
